import { subtractRanges, type Span } from '@sumikeshi/text';
import { AllowList } from '../allow-list.js';
import { readPassage, toOriginalSpans, type Passage } from '../passage.js';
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

/** The addresses, identifiers and credentials of a passage, in folded offsets. */
export function patternsIn(
  { folded, foldedMarkers }: Passage,
  allowList: AllowList,
  amounts?: boolean,
): readonly Span[] {
  const found = findPatternSpans(folded.text, { amounts }).filter(
    ({ start, end }) => !allowList.has(folded.text.slice(start, end)),
  );
  return subtractRanges(found, foldedMarkers);
}

/** The addresses, identifiers and credentials in a text, sorted and disjoint. It needs no tokenizer and loads no model. */
export function findPatterns(text: string, { allow, markers, amounts }: PatternOptions = {}): Span[] {
  const passage = readPassage(text, markers);
  return toOriginalSpans(passage, patternsIn(passage, AllowList.of(allow), amounts));
}
