import type { Cell, Table } from '../tables/table.js';
import { tablesIn } from '../tables/tables.js';
import { valueAt, type LabelAt, type LabelledValue } from './value.js';

/** By column. */
type Labels = Map<number, string | undefined>;

/** A row, with the label that each of its cells is, and those that stand over it. */
interface Row {
  readonly cells: readonly Cell[];
  readonly labels: readonly (string | undefined)[];
  readonly isHead: boolean;
  readonly headers: Labels;
  readonly above: Labels;
}

const hasDigit = (text: string, { texts }: Cell): boolean =>
  texts.some(({ start, end }) => /\d/.test(text.slice(start, end)));

function valuesInRow(text: string, { layout }: Table, { cells, labels, isHead, headers, above }: Row): LabelledValue[] {
  const values: LabelledValue[] = [];
  let inRow: string | undefined;
  for (const [at, cell] of cells.entries()) {
    const { column, isHeader, texts } = cell;
    if (isHead) headers.set(column, labels[at]);
    // In a line with bars, a label straight before its value is read as any sentence is.
    const isBeside = (layout === 'html' || layout === 'plain') && (cells[at - 1]?.isHeader || hasDigit(text, cell));
    const near = isHead || isHeader ? [] : [headers.get(column), isBeside ? labels[at - 1] : undefined];
    for (const range of texts) {
      for (const label of new Set(near)) values.push(...valueAt(text, range, label));
      for (const label of new Set([inRow, above.get(column)]))
        values.push(...valueAt(text, range, label, { isDistant: true }));
    }
    if (labels[at] !== undefined && !hasDigit(text, cell)) above.set(column, (inRow = labels[at]));
  }
  return values;
}

function labelOf({ texts }: Cell, labelAt: LabelAt): string | undefined {
  let label: string | undefined;
  for (const range of texts) label ??= labelAt(range);
  return label;
}

function valuesInTable(text: string, table: Table, labelAt: LabelAt, above: Labels): LabelledValue[] {
  const { layout, head, rows } = table;
  const [first = []] = rows;
  // A first row with a digit is likelier to be data: a label and its value, or the last table going on after a gap.
  const isData = first.some((cell) => hasDigit(text, cell));
  if (!isData) above.clear();
  const labels = rows.map((cells) => cells.map((cell) => labelOf(cell, labelAt)));
  if (above.size === 0 && labels.every((inRow) => inRow.every((label) => label === undefined))) return [];
  // A sentence has commas too, with a space after each.
  const mayBeProse = layout === 'plain' && text.slice(head.start, head.end).includes(', ');
  const isUnmarked = !isData && !mayBeProse && !first.some(({ isHeader }) => isHeader);
  const headers: Labels = new Map();
  return rows.flatMap((cells, at) => {
    const isHead = cells.every(({ isHeader }) => isHeader) || (at === 0 && isUnmarked);
    return valuesInRow(text, table, { cells, labels: labels[at]!, isHead, headers, above });
  });
}

/** Each cell with the labels of its header and of the cell beside it, and with any further back in its row or column. */
export function valuesInTables(text: string, labelAt: LabelAt): LabelledValue[] {
  const above: Labels = new Map();
  return tablesIn(text).flatMap((table) => valuesInTable(text, table, labelAt, above));
}
