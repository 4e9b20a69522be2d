// Reading or redacting a section of megabytes takes seconds, so a long one is searched in parts.
import { tablesIn } from '@sumikeshi/document';
import type { Range } from '@sumikeshi/text';

/** A stretch of a section, in a `text` that also has what a detector needs to see around it. */
export interface Part extends Range {
  readonly text: string;
}

export const LONGEST_WHOLE = 20_000;
const LONGEST_PART = 8000;
/** The longest private key's first line is no further back than this. */
const AROUND = { before: 4000, after: 500, head: 2000 };
const BREAKS = ['\n\n', '\n', '。', '. ', '、', ' '];

/** The best break in the second half of a stretch, or else its end. */
function breakIn(text: string, start: number, end: number): number {
  if (end >= text.length) return text.length;
  const from = Math.ceil((start + end) / 2);
  const half = text.slice(from, end);
  const mark = BREAKS.find((each) => half.includes(each));
  if (mark !== undefined) return from + half.lastIndexOf(mark) + mark.length;
  return /[\ud800-\udbff]/.test(text.charAt(end - 1)) ? end - 1 : end;
}

export function splitParts(text: string): Part[] {
  if (text.length <= LONGEST_WHOLE) return [{ text, start: 0, end: text.length }];
  const parts: Part[] = [];
  // A table's columns are named in its first row, however far above that is.
  const tables = tablesIn(text);
  for (let start = 0, end; start < text.length; start = end) {
    end = breakIn(text, start, start + LONGEST_PART);
    const from = start <= 2 * AROUND.before ? 0 : breakIn(text, start - 2 * AROUND.before, start - AROUND.before);
    const table = tables.findLast((each) => each.start < from && from < each.end);
    const head = table ? text.slice(table.start, Math.min(table.head.end, table.start + AROUND.head, from)) : '';
    const shift = head.length - from;
    const around = head + text.slice(from, breakIn(text, end + AROUND.after, end + 2 * AROUND.after));
    parts.push({ text: around, start: start + shift, end: end + shift });
  }
  return parts;
}
