import type { Range } from '@sumikeshi/text';

/** One line, without its line feed. */
export interface Line extends Range {
  readonly text: string;
}

export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

export function* linesOf(text: string): Generator<Line> {
  for (let start = 0; start <= text.length;) {
    const lineFeed = text.indexOf('\n', start);
    const end = lineFeed < 0 ? text.length : lineFeed;
    yield { start, end, text: text.slice(start, end) };
    start = end + 1;
  }
}

/** A stretch of a text without the white space at its ends. */
export function trimmed(text: string, { start, end }: Range): Range {
  const written = text.slice(start, end);
  const first = end - written.trimStart().length;
  return { start: first, end: first + written.trim().length };
}
