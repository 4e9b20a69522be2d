import { findPrivateBlocks } from '@sumikeshi/memory-search';
import type { Ruling } from '@sumikeshi/redact-ner';
import { withoutRanges, type Folded, type Range } from '@sumikeshi/text';

/** A text that no search found, as Layer 1 would have left it. */
export interface PublicText extends Folded {
  /** Its private blocks, as spans with no marker. */
  readonly removed: readonly Ruling[];
}

const PRIVATE = { layer: 'ner', type: 'private', reason: 'private-block', rule: 'private-block', marker: '' } as const;

/** The texts are read as one document, since a block may open in one value of JSON and close in a later one. */
export function withoutPrivateBlocks(texts: readonly string[]): { views: PublicText[]; isOpen: boolean } {
  const blocks = findPrivateBlocks(texts.join('\n'));
  let [offset, first] = [0, 0];
  const views = texts.map((text) => {
    const removed: Ruling[] = [];
    while (first < blocks.length && blocks[first]!.end <= offset) first++;
    for (let at = first; at < blocks.length && blocks[at]!.start < offset + text.length; at++) {
      const { start, end } = blocks[at]!;
      removed.push({ ...PRIVATE, start: Math.max(start - offset, 0), end: Math.min(end - offset, text.length) });
    }
    offset += text.length + 1;
    return { ...withoutRanges(text, removed), removed };
  });
  return { views, isOpen: blocks.some(({ isOpen }) => isOpen) };
}

/** Moves ranges from a view of a text to the text itself. */
export function inSource<T extends Range>(view: Pick<Folded, 'sourceRange'>, ranges: readonly T[]): T[] {
  return ranges.map((range) => ({ ...range, ...view.sourceRange(range.start, range.end) }));
}
