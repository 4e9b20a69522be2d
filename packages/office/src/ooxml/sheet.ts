import { damaged } from '../failures.js';
import { writeShapes, type Reading } from './drawing.js';
import { writeRows, type Cell, type Row } from './sheet-blocks.js';
import { sweep } from './sweep.js';
import { child, findAll, isTrue, type Element } from './xml.js';

const LAST_COLUMN = 16_384;
const LAST_ROW = 1_048_576;

function positionOf(reference: string): { column: number; row: number } {
  const [, letters, row] = /^\$?([A-Z]{1,3})\$?(\d{1,7})$/.exec(reference.toUpperCase()) ?? [];
  if (!letters) throw damaged();
  return { column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0), row: Number(row) };
}

function lettersOf(column: number): string {
  return column < 1 ? '' : lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

/** Writes the cells and shapes that are shown. A collector is given each cell instead, shown or not. */
export function readSheet(reading: Reading, isHidden: boolean, textOf: (cell: Element) => string): void {
  const { archive, path, place, markdown, collector } = reading;
  const hiddenColumns = new Uint8Array(LAST_COLUMN + 1);
  const rows = new Map<number, Row>();
  let rowNumber = 0;
  let hiddenRows = 0;

  const readRow = (row: Element): void => {
    rowNumber = Number(row.attributes.r ?? rowNumber + 1);
    const isHiddenRow = isTrue(row.attributes.hidden) || row.attributes.ht === '0';
    if (isHiddenRow) hiddenRows++;
    const top = rowNumber - hiddenRows;
    const cells: Cell[] = [];
    let column = 0;
    for (const cell of findAll(row, 'c')) {
      column = cell.attributes.r ? positionOf(cell.attributes.r).column : column + 1;
      const text = textOf(cell);
      if (text === '') continue;
      archive.budget.spend('cells', 1);
      const line = isHiddenRow ? 'row' : hiddenColumns[column] ? 'column' : undefined;
      const holder = isHidden ? `hidden ${place}` : line ? `a hidden ${line} on ${place}` : place;
      if (collector) collector.add(`${holder}, cell ${lettersOf(column)}${rowNumber}`, text);
      else if (holder === place) cells.push({ column, text, right: column, bottom: top });
    }
    if (cells.length === 0) return;
    if (!(rowNumber <= LAST_ROW) || rows.has(rowNumber)) throw damaged();
    rows.set(rowNumber, { top, cells: cells.toSorted((a, b) => a.column - b.column) });
  };
  const merge = (range: string): void => {
    const [first, last = first] = range.split(':').map(positionOf);
    const cell = rows.get(first!.row)?.cells.find(({ column }) => column === first!.column);
    if (!cell) return;
    cell.right = Math.max(cell.right, last!.column);
    cell.bottom += Math.max(0, last!.row - first!.row);
  };

  const root = archive.parse(path, (element, parent) => {
    const { name, attributes } = element;
    if (parent.name === 'sheetData') readRow(element);
    else if (name === 'mergeCell') merge(attributes.ref ?? '');
    else if (parent.name !== 'cols') return false;
    else if (isTrue(attributes.hidden) || attributes.width === '0') {
      hiddenColumns.fill(1, Number(attributes.min), Number(attributes.max) + 1);
    }
    sweep(element, collector, place);
    return true;
  });
  sweep(root, collector, place);
  if (isHidden) return;
  writeRows([...rows.values()], markdown);

  const drawing = child(root, 'drawing');
  if (!drawing) return;
  const drawingPath = archive.target(path, drawing.attributes['r:id']);
  const shapes = archive.parse(drawingPath, (anchor, parent) => {
    if (parent.name !== 'wsDr') return false;
    writeShapes(anchor, { ...reading, path: drawingPath });
    sweep(anchor, collector, place);
    return true;
  });
  sweep(shapes, collector, place);
}
