import { mergeSpans, subtractRanges, type Span } from '@sumikeshi/text';
import { AllowList } from '../allow-list.js';
import { readPassage, toOriginalSpans, type Passage } from '../passage.js';
import type { KnownValues } from './known-values.js';
import { findPatternSpans } from './patterns.js';

/** What to leave alone, and what else to hide. Pass the same arrays on each call, and they are compiled once. */
export interface PatternOptions {
  /** Words to leave alone, in any case or width. */
  readonly allow?: readonly string[];
  /** The dictionary's own replacements, which are left alone like the built-in markers. */
  readonly markers?: readonly string[];
  /** Also hide sums of money. */
  readonly amounts?: boolean;
}

function lessSpared({ folded, foldedMarkers }: Passage, spans: readonly Span[], allowList: AllowList): readonly Span[] {
  const found = spans.filter(({ start, end }) => !allowList.has(folded.text.slice(start, end)));
  return subtractRanges(found, foldedMarkers);
}

/** The addresses, identifiers and credentials of a passage, in folded offsets. */
export function patternsIn(passage: Passage, allowList: AllowList, amounts?: boolean): readonly Span[] {
  return lessSpared(passage, findPatternSpans(passage.folded.text, { amounts }), allowList);
}

/** Adds the places where a passage repeats a known value to what the patterns `found` in it. */
export function withKnownValues(
  passage: Passage,
  found: readonly Span[],
  known: readonly Pick<KnownValues, 'findIn'>[],
  allowList: AllowList,
): readonly Span[] {
  const repeated = mergeSpans(known.flatMap((values) => values.findIn(passage.folded.text)));
  return repeated.length === 0 ? found : mergeSpans([...found, ...lessSpared(passage, repeated, allowList)]);
}

/** The addresses, identifiers and credentials in a text, sorted and disjoint. It needs no tokenizer and loads no model. */
export function findPatterns(text: string, { allow, markers, amounts }: PatternOptions = {}): Span[] {
  const passage = readPassage(text, markers);
  return toOriginalSpans(passage, patternsIn(passage, AllowList.of(allow), amounts));
}
