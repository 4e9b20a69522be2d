import type { Markdown } from '../markdown.js';
import { joinWrapped, linesOf, STARTS_ITEM, type Line } from './lines.js';
import type { Piece } from './messages.js';

/** Lines that are drawn one under another: the lines of some paragraphs, or of one table cell. */
type Stack = Line[];

/** In units of the type's size. */
const WIDEST_LEADING = 2.1;
const SHORTEST_WRAPPED_LINE = 12;
/** Word's Japanese grid gives a line of larger type two rows. Only a line as wide as a page is followed that far. */
const WIDEST_GRID_LEADING = 3.5;
const PAGE_WIDE_LINE = 30;

function isUnder(line: Line, above: Line): boolean {
  const drop = (line.baseline - above.baseline) / above.size;
  const overlaps = line.left < above.right && line.right > above.left - 2 * above.size;
  const widest = above.right - above.left < PAGE_WIDE_LINE * above.size ? WIDEST_LEADING : WIDEST_GRID_LEADING;
  return drop > 0.5 && drop < widest && overlaps && Math.abs(line.size - above.size) < above.size / 10;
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
    const isLevel = line.baseline < last.baseline + last.size && line.baseline > stack[0]!.baseline - 3 * last.size;
    // A line that starts a table's row is not the end of the paragraph above the table.
    const startsRow = row.length === 1 ? isBeside(lines[at + 1], line) : line.left < row.at(-2)![0]!.right;
    if (isUnder(line, last) && !startsRow) stack.push(line);
    else if (isLevel && (row.length > 1 || stack.length <= 5) && stack.every(({ right }) => line.left >= right))
      row.push([line]);
    else rows.push([[line]]);
  });
  return rows;
}

/** A line has wrapped when the first word of the next would not have fitted on it. */
function paragraphsOf(stack: Stack, isCell: boolean): string[] {
  const margin = stack.reduce((most, { right }) => Math.max(most, right), -Infinity);
  const paragraphs: string[] = [];
  stack.forEach(({ text }, at) => {
    const above = stack[at - 1];
    if (!above) return void paragraphs.push(text);
    const word = /^[!-~]*/.exec(text)![0];
    const length = (above.right - above.left) / above.size;
    const endsAsNeighbour = [stack[at - 2], stack[at]].some(
      (each) => each && Math.abs(each.right - above.right) < above.size / 2,
    );
    const isAtMargin = (margin - above.right) / above.size < 1.6 + word.length * 0.6;
    const isFull =
      length >= SHORTEST_WRAPPED_LINE
        ? isAtMargin || endsAsNeighbour
        : isAtMargin && (isCell || (endsAsNeighbour && length > SHORTEST_WRAPPED_LINE / 2));
    if (isFull && !/[。！？]$/.test(above.text) && !STARTS_ITEM.test(text)) {
      paragraphs[paragraphs.length - 1] += joinWrapped(above.text, text);
    } else paragraphs.push(text);
  });
  return paragraphs;
}

/** An empty cell draws nothing, so each cell goes to the nearest free column, as the full rows have the columns. */
function writeTable(rows: readonly Stack[][], markdown: Markdown): void {
  const count = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: count }, () => ({ left: Infinity, right: -Infinity }));
  for (const row of rows.filter(({ length }) => length === count)) {
    columns.forEach((column, at) => {
      column.left = Math.min(column.left, row[at]![0]!.left);
      column.right = Math.max(column.right, row[at]![0]!.right);
    });
  }
  const cellsOf = (row: Stack[]): Map<number, string> => {
    let column = -1;
    return new Map(
      row.map((stack, at) => {
        const lastFree = count - row.length + at;
        const { left, right } = stack[0]!;
        const away = (each: number): number => Math.max(0, left - columns[each]!.right, columns[each]!.left - right);
        for (column++; column < lastFree && away(column + 1) < away(column);) column++;
        return [column, paragraphsOf(stack, true).join('\n')];
      }),
    );
  };
  if (rows.length !== 1) return markdown.table(rows.map(cellsOf));
  // One row alone is a line with gaps in it, or text that is set in columns.
  const texts = [...cellsOf(rows[0]!).values()];
  const flowsOn = (at: number): boolean => at > 0 && rows[0]![at - 1]!.length > 1;
  markdown.paragraph(texts.map((text, at) => (flowsOn(at) ? joinWrapped(texts[at - 1]!, text) : ` ${text}`)).join(''));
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
