import { parseJson } from '@sumikeshi/config-file';
import { loadDeclaredNames } from '@sumikeshi/declared-names';
import { membersOf } from '@sumikeshi/group-config';
import { NAME_FAULTS, type Wording } from '@sumikeshi/messages';
import { loadScope, type Project, type Scope } from '@sumikeshi/project';
import { applySpans, warning, type Span } from '@sumikeshi/text';
import { findHtmlSpans } from './formats/html.js';
import { findJsonSpans } from './formats/json.js';
import { countSpans, loadLayer2, type Layer2, type RedactionCount, type SpanFinder } from './layers/layer2.js';
import { PRIVATE, withoutPrivateBlocks, withRemoved, type Outcome } from './layers/private-blocks.js';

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
  readonly label?: Wording;
  readonly firstLine?: number;
}

export interface Redacted {
  readonly text: string;
  /** What was replaced, as offsets into the input. A private block's marker is empty. */
  readonly spans: readonly Span[];
  readonly count: RedactionCount;
  /** Those about this text alone. */
  readonly warnings: readonly string[];
}

/** Layers 1 and 2 as a filter. It neither scans nor logs. */
export interface Redactor {
  /** True when the tokenizer is missing, so that unlisted names pass unchanged. */
  readonly nerUnavailable: boolean;
  readonly warnings: readonly string[];
  /** Each call is an output of its own: a name that is found once is hidden throughout it. */
  redact(text: string, options?: RedactOptions): Redacted;
}

const OPEN_BLOCK = warning('private-block', NAME_FAULTS.openBlock);

/** Removes private blocks first, since a name can be split by one. */
function findSpans(finder: SpanFinder, text: string, options: RedactOptions): Outcome {
  const { format = 'text', label = NAME_FAULTS.input, firstLine } = options;
  if (format === 'json') {
    parseJson(text, { label, firstLine });
    return findJsonSpans(text, finder);
  }
  const { views, isOpen } = withoutPrivateBlocks([text]);
  const view = views[0]!;
  const spans = format === 'html' ? findHtmlSpans(view.text, finder) : finder.findSpans([view.text])[0]!;
  return { spans: withRemoved(view, spans), isOpen };
}

/** With Layer 2a alone there is one detector, and so nothing to decide. */
function declaredOnly(scope: Scope): SpanFinder & Pick<Layer2, 'nerUnavailable' | 'warnings'> {
  const { all } = loadDeclaredNames(scope);
  return {
    dictionary: all,
    findSpans: (texts) => texts.map(all.findSpans),
    nerUnavailable: false,
    warnings: all.warnings,
  };
}

/** Loads the rule files, and the name detector if it is wanted. */
export async function createRedactor(project: Project, options: RedactorOptions = {}): Promise<Redactor> {
  const { layers = ['dict', 'ner'], group, dictionaryFile } = options;
  const scope = loadScope(project, membersOf(project, group), { dictionaryFile });
  const layer2 = layers.includes('ner')
    ? await loadLayer2(scope, { undeclared: !layers.includes('dict'), learns: group !== undefined })
    : declaredOnly(scope);
  layer2.warnings.forEach((warning) => project.onWarning(warning));
  return {
    nerUnavailable: layer2.nerUnavailable,
    warnings: layer2.warnings.map(({ message }) => message),
    redact(text, redactOptions = {}) {
      const { spans, isOpen } = findSpans(layer2, text, redactOptions);
      if (isOpen) project.onWarning(OPEN_BLOCK);
      // The later parts of a name that tags split have no marker.
      const count = countSpans(spans.filter(({ type, marker }) => type !== PRIVATE.type && marker !== ''));
      return { text: applySpans(text, spans), spans, count, warnings: isOpen ? [OPEN_BLOCK.message] : [] };
    },
  };
}
