import { readDataFile } from '../data-file.js';

export const READINGS_FILE = 'readings.tsv';
/** No spelling in the table is longer. */
export const LONGEST_SPELLING = 3;

const LINE_FEED = 0x0a;

let table: Buffer | undefined;

/** Below 0 if the key sorts before the line, and 0 if the line starts with it. It is quicker than a call into Buffer. */
function compare(key: Uint8Array, lines: Uint8Array, line: number): number {
  for (let at = 0; at < key.length; at++) if (key[at] !== lines[line + at]) return key[at]! - (lines[line + at] ?? 0);
  return 0;
}

/** The readings of a word or a kanji, in hiragana. The file's lines are sorted, so it is searched as it is. */
export function readingsOf(spelling: string): string[] {
  const lines = (table ??= readDataFile(READINGS_FILE));
  const key = Buffer.from(`${spelling}\t`);
  let low = 0;
  let high = lines.length;
  while (low < high) {
    let line = (low + high) >>> 1;
    while (line > low && lines[line - 1] !== LINE_FEED) line--;
    const order = compare(key, lines, line);
    if (order === 0) return lines.toString('utf8', line + key.length, lines.indexOf(LINE_FEED, line)).split(' ');
    if (order < 0) high = line;
    else for (low = line + 1; low < high && lines[low - 1] !== LINE_FEED;) low++;
  }
  return [];
}
