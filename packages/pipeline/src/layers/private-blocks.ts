import { findPrivateBlocks } from '@sumikeshi/memory-search';
import type { Ruling } from '@sumikeshi/redact-ner';
import { mergeSpans, withoutRanges, type Folded, type Range, type Span } from '@sumikeshi/text';

/** A text that no search found, as Layer 1 would have left it. */
export interface PublicText extends Folded {
  /** Its private blocks, as spans with no marker. */
  readonly removed: readonly Ruling[];
}

/** What Layers 1 and 2 replace in a document. */
export interface Outcome {
  readonly spans: Span[];
  /** A block lacks one of its tags, and so runs to an end of the document. */
  readonly isOpen: boolean;
}

interface PublicTexts extends Pick<Outcome, 'isOpen'> {
  readonly views: PublicText[];
  /** Whether a block covers what comes before the text at this index. One past the last asks about what follows it. */
  isGapPrivate(at: number): boolean;
}

export const PRIVATE = {
  layer: 'ner',
  type: 'private',
  reason: 'private-block',
  rule: 'private-block',
  marker: '',
} as const;

/** The texts are read as one document, since a block may open in one value of JSON and close in a later one. */
export function withoutPrivateBlocks(texts: readonly string[]): PublicTexts {
  // A line feed stands for what lies before, between and after the texts.
  const document = ['', ...texts, ''].join('\n');
  const blocks = findPrivateBlocks(document);
  const privateGaps = new Set<number>();
  let [offset, first] = [1, 0];
  const views = texts.map((text, index) => {
    const removed: Ruling[] = [];
    while (first < blocks.length && blocks[first]!.end < offset) first++;
    for (let at = first; at < blocks.length && blocks[at]!.start < offset + text.length; at++) {
      const { start, end } = blocks[at]!;
      if (start < offset) privateGaps.add(index);
      const inText = { start: Math.max(start - offset, 0), end: Math.min(end - offset, text.length) };
      if (inText.start < inText.end) removed.push({ ...PRIVATE, ...inText });
    }
    offset += text.length + 1;
    return { ...withoutRanges(text, removed), removed };
  });
  if (blocks.at(-1)?.end === document.length) privateGaps.add(texts.length);
  return { views, isOpen: blocks.some(({ isOpen }) => isOpen), isGapPrivate: (at) => privateGaps.has(at) };
}

/** Moves ranges from a view of a text to the text itself. */
export function inSource<T extends Range>(view: Pick<Folded, 'sourceRange'>, ranges: readonly T[]): T[] {
  return ranges.map((range) => ({ ...range, ...view.sourceRange(range.start, range.end) }));
}

/** The spans that were found in what Layer 1 left, and the blocks that it removed, as offsets into the text itself. */
export function withRemoved<T extends Span>(view: PublicText, spans: T[]): (T | Ruling)[] {
  return view.removed.length === 0 ? spans : mergeSpans<T | Ruling>([...inSource(view, spans), ...view.removed]);
}
