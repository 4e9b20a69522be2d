// Some signs that Markdown would take out have to stay. These functions set `asWritten` on such pairs.
import type { Pair, Piece } from '@sumikeshi/document';
import { findLongKatakana, fold } from '@sumikeshi/text';

/** Stars between ASCII letters or beside a slash are a power or a glob, and `__init__` is a name in code. */
export function keepSignsOfCode(pieces: readonly Piece[]): void {
  for (const [at, { text: sign, opens }] of pieces.entries()) {
    if (opens === undefined || !/^[*_]/.test(sign)) continue;
    const before = pieces[at - 1];
    const after = pieces[at + 1]!.text;
    const followsCode =
      before !== undefined && !(before.opens ?? before.closes) && /[\w/.]$/.test(before.text) && /^[!-~]/.test(after);
    if (followsCode || /^[/.,)]/.test(after) || (sign === '__' && /^[a-z_]+$/.test(after))) opens.asWritten = true;
  }
}

/** `**テスト**ケース` passes the final scan as it is written, and would not with its stars taken out. */
export function keepKatakanaApart(pieces: readonly Piece[]): void {
  const seams: { readonly at: number; readonly pair: Pair }[] = [];
  let shown = '';
  for (const { text, opens, closes } of pieces) {
    const pair = opens ?? closes;
    if (pair === undefined || pair.asWritten) shown += text;
    else seams.push({ at: shown.length, pair });
  }
  if (seams.length === 0) return;
  const folded = fold(shown);
  const inLongRun = new Uint8Array(shown.length + 1);
  for (const run of findLongKatakana(folded.text)) {
    const { start, end } = folded.sourceRange(run.start, run.end);
    inLongRun.fill(1, start + 1, end);
  }
  for (const { at, pair } of seams) pair.asWritten ||= inLongRun[at] === 1;
}
