import { findPrivateTags, withoutRanges, type Range } from '@sumikeshi/text';

/** Removing a block joins what stood around it, which can spell another tag. No real text does so repeatedly. */
const MOST_ROUNDS = 4;

export interface PrivateBlock extends Range {
  /** One of its tags is missing, so it runs to an end of the text. */
  readonly isOpen: boolean;
}

function blocksIn(text: string): PrivateBlock[] {
  let blocks: PrivateBlock[] = [];
  let [from, depth] = [0, 0];
  for (const { start, end, closing, complete } of findPrivateTags(text)) {
    if (!closing) {
      if (depth++ === 0) from = start;
    } else if (depth === 0) {
      // Its opening tag is lost, so the block may have begun anywhere.
      blocks = [{ start: 0, end, isOpen: true }];
    } else if (complete && --depth === 0) {
      blocks.push({ start: from, end, isOpen: false });
    }
  }
  return depth === 0 ? blocks : [...blocks, { start: from, end: text.length, isOpen: true }];
}

/** Where the blocks that `stripPrivate` removes are, sorted and disjoint. */
export function findPrivateBlocks(text: string, round = 1): PrivateBlock[] {
  const blocks = blocksIn(text);
  if (blocks.length === 0) return blocks;
  if (round === MOST_ROUNDS) return [{ start: 0, end: text.length, isOpen: true }];
  const rest = withoutRanges(text, blocks);
  const joined = findPrivateBlocks(rest.text, round + 1).map((each) => ({
    ...each,
    ...rest.sourceRange(each.start, each.end),
  }));
  let done = 0;
  // A block that was spelt by joining holds the ones that were taken out of it.
  return [...blocks, ...joined].sort((a, b) => a.start - b.start).filter(({ end }) => end > done && (done = end) > 0);
}

/**
 * Removes `<private>` blocks: nested ones whole, an unclosed one to the end of the text, and everything before a
 * closing tag that closes nothing. A tag counts in any case or width, escaped, with attributes, and inside code.
 */
export function stripPrivate(text: string): string {
  return withoutRanges(text, findPrivateBlocks(text)).text;
}
