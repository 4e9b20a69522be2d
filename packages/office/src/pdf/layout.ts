import type { Markdown } from '../markdown.js';
import { joinWrapped, linesOf, STARTS_ITEM, type Line } from './lines.js';
import type { Piece } from './messages.js';

/** Lines that are drawn one under another: the lines of some paragraphs, or of one table cell. */
type Stack = Line[];

/** In units of the type's size. */
const WIDEST_LEADING = 2.1;
const SHORTEST_WRAPPED_LINE = 12;

function isUnder(line: Line, above: Line): boolean {
  const drop = (line.baseline - above.baseline) / above.size;
  const overlaps = line.left < above.right && line.right > above.left - 2 * above.size;
  return drop > 0.5 && drop < WIDEST_LEADING && overlaps && Math.abs(line.size - above.size) < above.size / 10;
}

const isBeside = (line: Line | undefined, before: Line): boolean =>
  line !== undefined && line.left >= before.right && Math.abs(line.baseline - before.baseline) < before.size / 2;

/** The page as rows of stacks, in the order in which it is drawn. Outside a table, a row has one stack. */
function rowsOf(lines: readonly Line[]): Stack[][] {
  const rows: Stack[][] = [];
  lines.forEach((line, at) => {
    const row = rows.at(-1);
    const stack = row?.at(-1);
    if (!row || !stack) return void rows.push([[line]]);
    const last = stack.at(-1)!;
    const isLevel = line.baseline < last.baseline + 2 * last.size && line.baseline > stack[0]!.baseline - 3 * last.size;
    // A line that starts a table's row is not the end of the paragraph above the table.
    const startsRow = row.length === 1 ? isBeside(lines[at + 1], line) : line.left < row.at(-2)![0]!.right;
    if (isUnder(line, last) && !startsRow) stack.push(line);
    else if (isLevel && line.left >= last.right && (row.length > 1 || stack.length <= 5)) row.push([line]);
    else rows.push([[line]]);
  });
  return rows;
}

/** A line has wrapped when the first word of the next would not have fitted on it. */
function paragraphsOf(stack: Stack, isCell: boolean): string[] {
  const margin = stack.reduce((most, { right }) => Math.max(most, right), -Infinity);
  const isMarginSure = isCell || stack.filter(({ right, size }) => margin - right < size / 2).length > 1;
  const paragraphs: string[] = [];
  stack.forEach(({ text }, at) => {
    const above = stack[at - 1];
    if (!above) return void paragraphs.push(text);
    const word = /^[!-~]*/.exec(text)![0];
    const isFull = (margin - above.right) / above.size < 1.6 + word.length * 0.6;
    const isLong = isMarginSure || above.right - above.left >= SHORTEST_WRAPPED_LINE * above.size;
    if (isFull && isLong && !/[。！？]$/.test(above.text) && !STARTS_ITEM.test(text)) {
      paragraphs[paragraphs.length - 1] += joinWrapped(above.text, text);
    } else paragraphs.push(text);
  });
  return paragraphs;
}

/** An empty cell draws nothing, so each cell goes to the nearest free column of the fullest row. */
function writeTable(rows: readonly Stack[][], markdown: Markdown): void {
  const fullest = rows.reduce((most, row) => (row.length > most.length ? row : most), []).map((stack) => stack[0]!);
  const distance = (a: Line, b: Line): number => Math.max(a.left - b.right, b.left - a.right);
  const cellsOf = (row: Stack[]): Map<number, string> => {
    let column = -1;
    return new Map(
      row.map((stack, at) => {
        const lastFree = fullest.length - row.length + at;
        const away = (each: number): number => Math.max(0, distance(stack[0]!, fullest[each]!));
        for (column++; column < lastFree && away(column + 1) < away(column);) column++;
        return [column, paragraphsOf(stack, true).join('\n')];
      }),
    );
  };
  if (rows.length === 1) markdown.paragraph([...cellsOf(rows[0]!).values()].join(' '));
  else markdown.table(rows.map(cellsOf));
}

/** A PDF has only pieces of text at positions, so paragraphs and tables are told from how those line up. */
export function writePage(pieces: readonly Piece[], markdown: Markdown): void {
  const all = pieces.map(([text]) => text).join('');
  // A font that does not say what its glyphs mean gives control codes. Such a page is as unreadable as a scan.
  if (all.replace(/[^\p{Cc}\ufffd]+/gu, '').length > all.length / 4) return;
  let table: Stack[][] = [];
  for (const row of rowsOf(linesOf(pieces))) {
    if (row.length > 1) table.push(row);
    else {
      writeTable(table, markdown);
      table = [];
      for (const paragraph of paragraphsOf(row[0]!, false)) markdown.paragraph(paragraph);
    }
  }
  writeTable(table, markdown);
}
