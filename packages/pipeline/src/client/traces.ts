// Each kind of trace of another project, and its remedy.
import { isInOrdinaryWord } from '@sumikeshi/declared-names';
import type { Finding, Hit } from '@sumikeshi/final-scan';
import type { Content } from '@sumikeshi/memory-search';
import { CLIENT_PAGE, type Message } from '@sumikeshi/messages';
import type { Scope } from '@sumikeshi/project';
import type { Range } from '@sumikeshi/text';
import type { Value } from '../formats/values.js';
import type { Layer2 } from '../layers/layer2.js';
import { findOthersWords } from './others-words.js';
import { findLabels, pathFinder } from './pointers.js';
import { findQuotations } from './quotations.js';

const REMEDIES = {
  marker: CLIENT_PAGE.marker,
  credential: CLIENT_PAGE.credential,
  'dictionary-name': CLIENT_PAGE.declaredName,
  'other-project': CLIENT_PAGE.othersName,
  quotation: CLIENT_PAGE.quotation,
} satisfies Partial<Record<Finding['rule'], Message>>;

type Trace = Range & { readonly rule: keyof typeof REMEDIES };

/** A text of a page. `prose` is given when only some of it is read as sentences, and has the rest as spaces. */
export interface PageText extends Value {
  readonly prose?: string;
}

/** Several detectors may find one thing, or parts of it. It is still one thing to reword, and has the remedy of its first rule. */
function hitsIn(text: string, traces: readonly Trace[]): Hit[] {
  const rankOf = ({ rule }: Trace): number => Object.keys(REMEDIES).indexOf(rule);
  const reached = new Map<boolean, number>();
  const isNew = ({ rule, start, end }: Trace): boolean => {
    // A quotation is reported beside the words in it, or taking those out would only lead to another block.
    const isQuotation = rule === 'quotation';
    const before = reached.get(isQuotation) ?? 0;
    reached.set(isQuotation, Math.max(before, end));
    return start >= before;
  };
  return traces
    .toSorted((a, b) => a.start - b.start || rankOf(a) - rankOf(b) || b.end - a.end)
    .filter(isNew)
    .map(({ rule, start, end }) => ({ rule, offset: start, word: text.slice(start, end), remedy: REMEDIES[rule] }));
}

/** What some texts have of the other members, whose notes are `contents`. It is given by the text, wherever that stands. */
export function findTraces(
  { project, members }: Scope,
  layer2: Layer2,
  contents: readonly Content[],
  texts: readonly PageText[],
): Map<string, Hit[]> {
  const others = members.filter(({ current }) => !current);
  const words = findOthersWords(layer2, others, texts);
  const notes = contents.map(({ title, text }) => `${title}\n${text}`);
  const quotations = findQuotations(
    texts.map(({ text, prose = text }) => prose),
    notes,
  );
  const findPaths = pathFinder(project, contents);
  const of = (rule: Trace['rule'], ranges: readonly Range[]): Trace[] => ranges.map((range) => ({ ...range, rule }));
  const traces = new Map<string, Trace[]>();
  for (const [at, { text }] of texts.entries()) {
    traces.set(text, [
      ...(traces.get(text) ?? []),
      ...of('marker', findLabels(project, text, layer2.markers)),
      ...words[at]!.filter((word) => word.rule !== 'dictionary-name' || !isInOrdinaryWord(text, word)),
      ...of('other-project', findPaths(text)),
      ...of('quotation', quotations[at]!),
    ]);
  }
  return new Map([...traces].map(([text, found]) => [text, hitsIn(text, found)]));
}
