import { firstWhere, type Range } from '@sumikeshi/text';
import type { Tag } from '../tokenizer/tags.js';
import type { Tokenizer } from '../tokenizer/tokenizer.js';
import type { Columns } from './columns.js';
import { splitIntoColumns } from './module.js';

export { UNKNOWN } from './dimensions.js';

/**
 * A text as the name detectors read it, in parallel arrays. Japanese words are kuromoji's tokens. The rest is cut
 * afresh, because kuromoji glues symbols together and cuts `k8s` in three. Spaces are left out.
 */
export interface Words extends Columns {
  readonly text: string;
  readonly count: number;
  readonly tagTable: readonly Tag[];
}

/** Cuts folded text into words. Each of the sorted `masked` ranges becomes one word that is never a name. */
export function splitWords(
  text: string,
  tokenizer: Tokenizer,
  masked: readonly Range[] = [],
  tokens = tokenizer.tokenize(text),
): Words {
  return { text, tagTable: tokenizer.tags, ...splitIntoColumns(text, tokens, masked) };
}

export function surfaceOf(words: Words, index: number): string {
  return index < 0 || index >= words.count ? '' : words.text.slice(words.starts[index], words.ends[index]);
}

/** Such as `名詞,固有名詞,人名,姓`. */
export function partOfSpeech(words: Words, index: number): string {
  return words.tagTable[words.tags[index]!]!.pos;
}

/** The width of the space before a word. */
export function gapBefore(words: Words, index: number): number {
  return index <= 0 || index >= words.count ? 0 : words.starts[index]! - words.ends[index - 1]!;
}

/** The index of the first word that ends after an offset. */
export function wordAt(words: Words, offset: number): number {
  return firstWhere(words.count, (index) => words.ends[index]! > offset);
}

/** Whether no word runs across an offset. */
export function isWordEdge(words: Words, offset: number): boolean {
  const index = wordAt(words, offset);
  return index === words.count || words.starts[index]! >= offset;
}
