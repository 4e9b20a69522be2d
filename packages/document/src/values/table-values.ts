import type { Cell } from '../tables/table.js';
import { tablesIn } from '../tables/tables.js';
import { valueAt, type LabelAt, type LabelledValue } from './value.js';

/** Each cell with the labels of its header and of the cell beside it, and with any further back in its row or column. */
export function* valuesInTables(text: string, labelAt: LabelAt): Generator<LabelledValue> {
  const hasDigit = ({ texts }: Cell): boolean => texts.some(({ start, end }) => /\d/.test(text.slice(start, end)));
  const above = new Map<number, string>();
  for (const { layout, head, rows } of tablesIn(text)) {
    const [first = []] = rows;
    // A first row with a digit is likelier to be data: a label and its value, or the last table going on after a gap.
    const isData = first.some(hasDigit);
    if (!isData) above.clear();
    // A sentence has commas too, with a space after each.
    const mayBeProse = layout === 'plain' && text.slice(head.start, head.end).includes(', ');
    const isUnmarked = !isData && !mayBeProse && !first.some(({ isHeader }) => isHeader);
    const headers = new Map<number, string | undefined>();
    for (const row of rows) {
      const isHead = row.every(({ isHeader }) => isHeader) || (row === first && isUnmarked);
      const labels = row.map(({ texts }) => texts.map(labelAt).find((label) => label !== undefined));
      let inRow: string | undefined;
      for (const [at, cell] of row.entries()) {
        const { column, isHeader, texts } = cell;
        if (isHead) headers.set(column, labels[at]);
        // In a line with bars, a label straight before its value is read as any sentence is.
        const isBeside = (layout === 'html' || layout === 'plain') && (row[at - 1]?.isHeader || hasDigit(cell));
        const near = isHead || isHeader ? [] : [headers.get(column), isBeside ? labels[at - 1] : undefined];
        for (const range of texts) {
          for (const label of new Set(near)) yield* valueAt(text, range, label);
          for (const label of new Set([inRow, above.get(column)]))
            yield* valueAt(text, range, label, { isDistant: true });
        }
        if (labels[at] !== undefined && !hasDigit(cell)) above.set(column, (inRow = labels[at]));
      }
    }
  }
}
