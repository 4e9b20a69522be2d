import type { Piece } from './messages.js';

/** Text with no wide gap in it: a line, or a table cell's part of one. */
export interface Line {
  text: string;
  readonly left: number;
  right: number;
  readonly baseline: number;
  size: number;
}

const JAPANESE = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\u{20000}-\u{3ffff}]/u;
const BULLET = String.raw`(?:[・•●○◦■□◆◇▪※\uf000-\uf0ff①-⑳]|[-*–](?!\S)|[(（]\d{1,2}[)）]|\d{1,2}(?:\.\d{1,2})*[.)．](?!\d))`;
const ONLY_BULLET = new RegExp(`^${BULLET}$`);
/** A list's item, or a label with its value, starts a line of its own. */
export const STARTS_ITEM = new RegExp(String.raw`^(?:${BULLET}|[^\s:：、。]{1,10}(?:：|: ))`);
/** In units of the type's size. */
const WIDEST_SPACE = 1;
const NARROWEST_SPACE = 0.4;
const SHORTEST_COLUMN = 8;
/** The radicals for which NFKC has no kanji, or not the Japanese one. */
const RADICALS =
  '\u2ea0\u2ec1\u2ec4\u2ec6\u2ed1\u2ed8\u2edd\u2ee3\u2ee4\u2ee8\u2ee9\u2eeb\u2eed\u2eef\u2ef2\u2f3e\u2fad\u2fca';
const KANJI = '民虎西角長青食骨鬼麦黄斉歯竜亀戸青黒';

/** Japanese has no space where it wraps, and nor has a word or an address that wraps after a hyphen or a slash. */
export function joinWrapped(before: string, after: string): string {
  const [last = '', first = ''] = [[...before.slice(-2)].at(-1), [...after.slice(0, 2)][0]];
  return JAPANESE.test(last + first) || /[-/@_]/.test(last) ? after : ` ${after}`;
}

/** Many fonts give a kanji as the radical that looks the same, which no search or name would match. */
function asTyped(text: string): string {
  return text.replace(
    /[\u2e80-\u2fdf\ufe10-\ufe19\ufe30-\ufe48]/g,
    (form) => KANJI[RADICALS.indexOf(form)] ?? form.normalize('NFKC'),
  );
}

/** Some programs draw vertical writing one upright character at a time. Each such column becomes one piece. */
function withColumnsTurned(pieces: readonly Piece[]): Piece[] {
  const runs: Piece[][] = [];
  for (const piece of pieces) {
    const [text, left, baseline, , size] = piece;
    const above = runs.at(-1)?.at(-1);
    const isBelow = above && Math.abs(left - above[1]) < size / 4 && Math.abs(baseline - above[2] - size) < size / 8;
    if (isBelow && text.length === 1 && above[0].length === 1) runs.at(-1)!.push(piece);
    else runs.push([piece]);
  }
  return runs.flatMap((run, at): Piece[] => {
    const [, left, top, , size] = run[0]!;
    const before = runs[at - 1] ?? [];
    const endsColumn = before.length >= SHORTEST_COLUMN && left < before[0]![1] && top < before.at(-1)![2];
    if (run.length < SHORTEST_COLUMN && !endsColumn) return run;
    return [[run.map(([text]) => text).join(''), top, -left, run.length * size, size]];
  });
}

export function linesOf(pieces: readonly Piece[]): Line[] {
  const lines: Line[] = [];
  let isAfterSpace = false;
  for (const [written, left, baseline, length, size] of withColumnsTurned(pieces)) {
    const text = asTyped(written).trim();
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
