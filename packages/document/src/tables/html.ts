import type { Range } from '@sumikeshi/text';
import { tagsIn } from '../html.js';
import { trimmed } from '../lines.js';
import type { Cell, Table } from './table.js';

/** A table whose end has not been met. */
interface OpenTable {
  readonly start: number;
  readonly rows: (Cell & { end: number; texts: Range[] })[][];
  /** For each column, the first row that no cell from above reaches into. */
  readonly freeFrom: number[];
  headEnd?: number;
  isInCell: boolean;
}

const WIDEST_SPAN = 100;

export function htmlTables(source: string): Table[] {
  const [tables, open]: [Table[], OpenTable[]] = [[], []];
  const close = (end: number): void => {
    const { start, rows, headEnd = end } = open.pop()!;
    tables.push({ start, end, layout: 'html', head: { start, end: headEnd }, rows });
  };
  let done = 0;
  for (const { name, closes, start, end, attributes } of tagsIn(source)) {
    const text = trimmed(source, { start: done, end: start });
    const cell = open.at(-1)?.isInCell ? open.at(-1)!.rows.at(-1)!.at(-1) : undefined;
    if (cell !== undefined && text.start < text.end) cell.texts.push(text);
    if (cell !== undefined) cell.end = start;
    done = end;
    if (!/^t(?:able|[rdh])$/.test(name) || (closes && open.length === 0)) continue;
    // An excerpt may start inside a table.
    if (!closes && (name === 'table' || open.length === 0))
      open.push({ start, rows: [], freeFrom: [], isInCell: false });
    const table = open.at(-1)!;
    table.isInCell = !closes && (name === 'td' || name === 'th');
    if (name === 'table' && closes) close(end);
    if (name === 'tr' && table.rows.length > 0) table.headEnd ??= closes ? end : start;
    if ((name === 'tr' && !closes) || (table.isInCell && table.rows.length === 0)) table.rows.push([]);
    if (!table.isInCell) continue;
    const spanOf = (wanted: string): number => Number(attributes.find((each) => each.name === wanted)?.value) || 1;
    const [row, at] = [table.rows.at(-1)!, table.rows.length - 1];
    let column = row.at(-1)?.column ?? 0;
    while ((table.freeFrom[column] ?? 0) > at) column++;
    const width = Math.min(Math.max(spanOf('colspan'), 1), WIDEST_SPAN);
    for (let each = column; each < column + width; each++) table.freeFrom[each] = at + Math.max(spanOf('rowspan'), 1);
    row.push({ start: end, end, column, isHeader: name === 'th', texts: [] });
  }
  while (open.length > 0) close(source.length);
  return tables;
}
