import { findGroup } from '@sumikeshi/group-config';
import { compileDictionary } from '@sumikeshi/redact-dict';
import { applySpans, type Span } from '@sumikeshi/text';
import { findHtmlSpans } from './formats/html.js';
import { findJsonSpans, parseJson } from './formats/json.js';
import { bothDetectors, countSpans, dictionaryOnly, type Layer2, type RedactionCount } from './layer2.js';
import { loadMembers } from './members.js';
import type { Project } from './project.js';
import { loadDictionary, loadGroups, loadPolicy } from './rules.js';

export interface RedactorOptions {
  /** Both by default. */
  readonly layers?: readonly ('dict' | 'ner')[];
  /** The only dictionary file to use. */
  readonly dictionaryFile?: string;
  /** Also hides what a search of this group would: its members' names, and those in their dictionaries. */
  readonly group?: string;
}

export interface RedactOptions {
  /** JSON and HTML keep their structure. Plain text by default. */
  readonly format?: 'text' | 'json' | 'html';
  /** What an error calls the input, and the line that the input starts on. */
  readonly label?: string;
  readonly firstLine?: number;
}

export interface Redacted {
  readonly text: string;
  /** What was replaced, as offsets into the input. */
  readonly spans: readonly Span[];
  readonly count: RedactionCount;
}

/** Layer 2 as a filter. It neither removes private blocks, nor scans, nor logs. */
export interface Redactor {
  /** True when the tokenizer is missing, so that unlisted names pass unchanged. */
  readonly nerUnavailable: boolean;
  readonly warnings: readonly string[];
  /** Each call is an output of its own: a name that is found once is hidden throughout it. */
  redact(text: string, options?: RedactOptions): Redacted;
}

function findSpans(
  layer2: Layer2,
  text: string,
  { format = 'text', label = 'input', firstLine }: RedactOptions,
): Span[] {
  if (format === 'text') return layer2.findSpans([text])[0]!;
  if (format === 'html') return findHtmlSpans(text, layer2);
  parseJson(text, { label, firstLine });
  return findJsonSpans(text, layer2);
}

/** Loads the rule files, and the name detector if it is wanted. */
export async function createRedactor(project: Project, options: RedactorOptions = {}): Promise<Redactor> {
  const { layers = ['dict', 'ner'], dictionaryFile: file, group } = options;
  const names = group === undefined ? [] : findGroup(loadGroups(project), group).members;
  const load = (): Layer2['dictionary'] =>
    loadDictionary(project, { file, members: loadMembers(project, names, options) });
  // Even without Layer 2a, the dictionary's own markers must be left alone.
  const dictionary = layers.includes('dict') ? load() : { ...compileDictionary([]), markers: load().markers };
  const layer2 = layers.includes('ner')
    ? await bothDetectors(project, loadPolicy(project), dictionary)
    : dictionaryOnly(dictionary);
  layer2.warnings.forEach((warning) => project.onWarning(warning));
  return {
    nerUnavailable: layer2.nerUnavailable,
    warnings: layer2.warnings.map(({ message }) => message),
    redact(text, redactOptions = {}) {
      const spans = findSpans(layer2, text, redactOptions);
      return { text: applySpans(text, spans), spans, count: countSpans(spans.filter(({ marker }) => marker !== '')) };
    },
  };
}
