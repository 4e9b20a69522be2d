import { findPrivateTags, type Range } from '@sumikeshi/text';

/** Removing a block joins what stood around it, which can spell another tag. No real text does so repeatedly. */
const MOST_ROUNDS = 4;

function outsideBlocks(text: string): Range[] {
  let kept: Range[] = [];
  let keepFrom = 0;
  let depth = 0;
  for (const { start, end, closing, complete } of findPrivateTags(text)) {
    if (!closing) {
      if (depth === 0) kept.push({ start: keepFrom, end: start });
      depth++;
    } else if (depth === 0) {
      // Its opening tag is lost, so the block may have begun anywhere.
      kept = [];
      keepFrom = end;
    } else if (complete) {
      depth--;
      keepFrom = end;
    }
  }
  if (depth === 0) kept.push({ start: keepFrom, end: text.length });
  return kept;
}

function stripOnce(text: string): string {
  return outsideBlocks(text)
    .map(({ start, end }) => text.slice(start, end))
    .join('');
}

/**
 * Removes `<private>` blocks: nested ones whole, an unclosed one to the end of the text, and everything before a
 * closing tag that closes nothing. A tag counts in any case or width, escaped, with attributes, and inside code.
 */
export function stripPrivate(text: string): string {
  let current = text;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = stripOnce(current);
    if (next.length === current.length) return current;
    current = next;
  }
  return '';
}

/** Where a place in `stripPrivate(text)` lies in the text itself. */
export function placeBeforeStripping(text: string, place: number): number {
  const stripped = stripOnce(text);
  if (stripped.length === text.length) return place;
  let rest = placeBeforeStripping(stripped, place);
  for (const { start, end } of outsideBlocks(text)) {
    if (rest < end - start) return start + rest;
    rest -= end - start;
  }
  return text.length;
}
