import type { Piece } from './messages.js';

/** Text with no wide gap in it: a line, or a table cell's part of one. */
export interface Line {
  text: string;
  readonly left: number;
  right: number;
  readonly baseline: number;
  size: number;
}

const JAPANESE = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\ud840-\ud8bf\udc00-\udfff]/;
const BULLET = String.raw`(?:[・•●○◦■□◆◇▪※\uf000-\uf0ff①-⑳]|[-*–](?!\S)|[(（]\d{1,2}[)）]|\d{1,2}(?:\.\d{1,2})*[.)．](?!\d))`;
const ONLY_BULLET = new RegExp(`^${BULLET}$`);
/** A list's item, or a label with its value, starts a line of its own. */
export const STARTS_ITEM = new RegExp(String.raw`^(?:${BULLET}|[^\s:：、。]{1,10}(?:：|: ))`);
/** In units of the type's size. */
const WIDEST_SPACE = 1;
const NARROWEST_SPACE = 0.4;

/** Japanese has no space where it wraps, and nor has a word or an address that wraps after a hyphen or a slash. */
export function joinWrapped(before: string, after: string): string {
  const last = before.slice(-1);
  return JAPANESE.test(last + after[0]) || /[-/@_]/.test(last) ? after : ` ${after}`;
}

export function linesOf(pieces: readonly Piece[]): Line[] {
  const lines: Line[] = [];
  let isAfterSpace = false;
  for (const [written, left, baseline, length, size] of pieces) {
    // Many fonts map a kanji to the radical that looks the same, which no search or name would match.
    const text = written.replace(/[\u2e80-\u2fdf]/g, (radical) => radical.normalize('NFKC')).trim();
    const line = lines.at(-1);
    if (text === '') {
      isAfterSpace = true;
      continue;
    }
    const em = Math.max(size, line?.size ?? 0);
    const gap = (left - (line?.right ?? 0)) / em;
    const isOnLine = line !== undefined && Math.abs(baseline - line.baseline) < em / 2 && gap > -1;
    if (isOnLine && (gap <= WIDEST_SPACE || (gap < 3 && ONLY_BULLET.test(line.text)))) {
      line.text += isAfterSpace || /^\s/.test(written) || gap > NARROWEST_SPACE ? ` ${text}` : text;
      line.right = left + length;
      line.size = em;
    } else lines.push({ text, left, right: left + length, baseline, size });
    isAfterSpace = /\s$/.test(written);
  }
  return lines;
}
