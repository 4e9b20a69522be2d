import { subtractRanges, type Span } from '@sumikeshi/text';
import { AllowList } from '../allow-list.js';
import { readPassage, toOriginalSpans, type Passage } from '../passage.js';
import { findPatternSpans } from './patterns.js';

/** What to leave alone. Pass the same arrays on each call, and they are compiled once. */
export interface PatternOptions {
  /** Words to leave alone, in any case or width. */
  readonly allow?: readonly string[];
  /** The dictionary's own replacements, which are left alone like the built-in markers. */
  readonly markers?: readonly string[];
}

/** The addresses and credentials of a passage, in folded offsets. */
export function patternsIn({ folded, foldedMarkers }: Passage, allowList: AllowList): readonly Span[] {
  const found = findPatternSpans(folded.text).filter(({ start, end }) => !allowList.has(folded.text.slice(start, end)));
  return subtractRanges(found, foldedMarkers);
}

/** The addresses and credentials in a text, sorted and disjoint. It needs no tokenizer and loads no model. */
export function findPatterns(text: string, { allow, markers }: PatternOptions = {}): Span[] {
  const passage = readPassage(text, markers);
  return toOriginalSpans(passage, patternsIn(passage, AllowList.of(allow)));
}
