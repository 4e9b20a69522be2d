import { readDataFile } from '../data-file.js';

/** What IPADIC says of a word's grammar. An empty field is `*`. */
export interface Tag {
  /** The four part-of-speech fields, such as `名詞,固有名詞,人名,姓`. */
  readonly pos: string;
  /** A small stable number for `pos`: tags with the same four fields share it. */
  readonly posId: number;
  /** Such as `五段・ラ行`. */
  readonly conjugationType: string;
  /** Such as `連用形`. */
  readonly conjugationForm: string;
}

/**
 * One line for each tag: part of speech, conjugation type and form, between tabs. kuromoji repeats these for every
 * word in 36 MB of text, which takes longer to inflate than all the rest, so we ship the table.
 */
export const TAGS_FILE = 'ipadic-tags.tsv';

export function readTags(): Tag[] {
  const posIds = new Map<string, number>();
  const lines = readDataFile(TAGS_FILE).toString().trimEnd().split('\n');
  return lines.map((line) => {
    const [pos, conjugationType, conjugationForm] = line.split('\t') as [string, string, string];
    if (!posIds.has(pos)) posIds.set(pos, posIds.size);
    return { pos, posId: posIds.get(pos)!, conjugationType, conjugationForm };
  });
}
