import { readDataFile } from '../data-file.js';

export const READINGS_FILE = 'readings.tsv';
/** No spelling in the table is longer. */
export const LONGEST_SPELLING = 3;

const LINE_FEED = 0x0a;

let table: Buffer | undefined;

/** The readings of a word or a kanji, in hiragana. The file's lines are sorted, so it is searched as it is. */
export function readingsOf(spelling: string): string[] {
  table ??= readDataFile(READINGS_FILE);
  const key = Buffer.from(`${spelling}\t`);
  let low = 0;
  let high = table.length;
  while (low < high) {
    const next = table.lastIndexOf(LINE_FEED, (low + high - 1) >>> 1) + 1;
    const line = next < high ? next : low;
    const end = table.indexOf(LINE_FEED, line);
    const order = key.compare(table, line, Math.min(line + key.length, table.length));
    if (order === 0) return table.toString('utf8', line + key.length, end).split(' ');
    if (order < 0) high = line;
    else low = end + 1;
  }
  return [];
}
