import { membersOf } from '@sumikeshi/group-config';
import { loadScope, type Project } from '@sumikeshi/project';
import { applySpans, findPrivateTags, type Span } from '@sumikeshi/text';
import { findHtmlSpans } from './formats/html.js';
import { findJsonSpans, parseJson } from './formats/json.js';
import { countSpans, loadLayer2, type RedactionCount, type SpanFinder } from './layers/layer2.js';

export interface RedactorOptions {
  /** Both by default. */
  readonly layers?: readonly ('dict' | 'ner')[];
  /** The only dictionary file to use. */
  readonly dictionaryFile?: string;
  /** Also hides what a search of this group would learn from its members' notes and settings. */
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

/** Layer 2 as a filter. It neither scans nor logs, and it warns of a private block rather than remove it. */
export interface Redactor {
  /** True when the tokenizer is missing, so that unlisted names pass unchanged. */
  readonly nerUnavailable: boolean;
  readonly warnings: readonly string[];
  /** Each call is an output of its own: a name that is found once is hidden throughout it. */
  redact(text: string, options?: RedactOptions): Redacted;
}

const PRIVATE_BLOCK = {
  code: 'private-block',
  message: 'the text has a <private> block, which redacting does not remove. Take it out before you share the result.',
};

function findSpans(
  layer2: SpanFinder,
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
  const { layers, group, dictionaryFile } = options;
  const scope = loadScope(project, membersOf(project, group), { dictionaryFile });
  const layer2 = await loadLayer2(scope, { layers, learns: group !== undefined });
  layer2.warnings.forEach((warning) => project.onWarning(warning));
  return {
    nerUnavailable: layer2.nerUnavailable,
    warnings: layer2.warnings.map(({ message }) => message),
    redact(text, redactOptions = {}) {
      const spans = findSpans(layer2, text, redactOptions);
      if (findPrivateTags(text).length > 0) project.onWarning(PRIVATE_BLOCK);
      return { text: applySpans(text, spans), spans, count: countSpans(spans.filter(({ marker }) => marker !== '')) };
    },
  };
}
