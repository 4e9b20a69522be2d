import type { Markdown } from '../markdown.js';

export interface Cell {
  readonly column: number;
  readonly text: string;
  /** The last column and row that it is merged with. */
  right: number;
  bottom: number;
}

/** A row with something in it. Hidden rows are not counted in `top` and `bottom`. */
export interface Row {
  readonly top: number;
  readonly cells: readonly Cell[];
}

/** Labels seldom have a digit, and a row of values mostly does. */
const hasDigits = ({ cells }: Row): boolean => cells.some(({ text }) => /\d/.test(text));

function isWithin(row: Row, header: Row): boolean {
  let at = 0;
  return row.cells.every(({ column }) => {
    while (at < header.cells.length && header.cells[at]!.right < column) at++;
    return (header.cells[at]?.column ?? Infinity) <= column;
  });
}

/** Runs of adjacent rows. A row that is merged downwards reaches the row after the merge. */
function blocksOf(rows: readonly Row[]): Row[][] {
  const blocks: Row[][] = [];
  let reach = -Infinity;
  for (const row of rows) {
    const block = blocks.at(-1) ?? [];
    const isLoneHeader = block.length > 0 && block.at(-1)!.cells.length > 1 && (block.at(-2)?.cells.length ?? 1) === 1;
    // After one blank row, a table goes on if it has only its header so far, or if the row looks like values.
    const followsSpacer =
      block.length > 0 &&
      row.top === reach + 2 &&
      row.cells.length > 1 &&
      (isLoneHeader || hasDigits(row)) &&
      isWithin(row, block.at(-1)!);
    if (row.top <= reach + 1 || followsSpacer) block.push(row);
    else blocks.push([row]);
    for (const { bottom } of row.cells) reach = Math.max(reach, bottom);
  }
  return blocks;
}

/** A title with a date beside it, or a row of group names, is not the header when the row below labels more columns. */
function isAboveHeader(row: Row, next: Row | undefined, data: Row | undefined): boolean {
  if (!next || !data || next.cells.some(({ text }) => /^\W*\d/.test(text) && !/\p{L}/u.test(text))) return false;
  return next.cells.length > row.cells.length && isWithin(data, next) && !(isWithin(data, row) && hasDigits(next));
}

/** In a header of two rows, some labels span both rows, and others span the columns of the labels below them. */
function isUpperHeader({ cells }: Row, next: Row): boolean {
  const starts = new Set(cells.map(({ column }) => column));
  return (
    cells.some(({ bottom }) => bottom >= next.top) &&
    cells.some(({ column, right, bottom }) => right > column && bottom < next.top) &&
    next.cells.some(({ column }) => !starts.has(column))
  );
}

/** A lone cell stays in a table under a later column's label, or when the table goes on below it. */
function continuesTable(header: Row, row: Row, next: Row | undefined): boolean {
  if (row.cells.length > 1) return true;
  const isUnderLaterLabel = row.cells[0]!.column > header.cells[0]!.right && isWithin(row, header);
  return isUnderLaterLabel || (next !== undefined && next.cells.length > 1 && isWithin(next, header));
}

/** On a sheet that is used as squared paper, a value may start in any of the columns that its label is merged over. */
function underLabels({ cells }: Row, header: Row): Map<number, string> {
  const texts = new Map<number, string>();
  let at = 0;
  for (const { column, text } of cells) {
    while (at < header.cells.length && header.cells[at]!.right < column) at++;
    const start = Math.min(column, header.cells[at]?.column ?? column);
    texts.set(texts.has(start) ? column : start, text);
  }
  return texts;
}

/** Writes each block as paragraphs and tables, so that a value is under its own label. */
export function writeRows(rows: readonly Row[], markdown: Markdown): void {
  const writeTable = (table: Row[]): void => markdown.table(table.map((row) => underLabels(row, table[0]!)));
  for (const block of blocksOf(rows)) {
    for (let at = 0; at < block.length;) {
      const row = block[at++]!;
      const next = block[at];
      if (row.cells.length === 1) markdown.paragraph(row.cells[0]!.text);
      else if (next && isUpperHeader(row, next)) {
        for (const { text, bottom } of row.cells) if (bottom < next.top) markdown.paragraph(text);
        const labels = [...row.cells.filter(({ bottom }) => bottom >= next.top), ...next.cells];
        block[at] = { top: next.top, cells: labels.sort((a, b) => a.column - b.column) };
      } else if (isAboveHeader(row, next, block[at + 1])) writeTable([row]);
      else {
        const table = [row];
        while (at < block.length && continuesTable(row, block[at]!, block[at + 1])) table.push(block[at++]!);
        writeTable(table);
      }
    }
  }
}
