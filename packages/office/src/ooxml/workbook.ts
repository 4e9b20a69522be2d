import type { OfficePart } from '../document.js';
import { damaged } from '../failures.js';
import { Budget } from '../limits.js';
import { Markdown } from '../markdown.js';
import type { Collector } from '../collector.js';
import type { Archive } from './archive.js';
import { numberFormats, plainNumber } from './number-formats.js';
import { readSheet } from './sheet.js';
import { sweep } from './sweep.js';
import { child, findAll, isTrue, takeText, type Element } from './xml.js';

/** Excel writes a character that XML cannot hold as `_x000D_`. */
function unescape(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16))).trim();
}

function takeString(item: Element | undefined): string {
  const runs = findAll(item, 't', 'rPh').filter(({ name }) => name === 't');
  return unescape(runs.map(takeText).join(''));
}

function readSharedStrings(archive: Archive, path: string | undefined, collector?: Collector): string[] {
  const strings: string[] = [];
  if (path === undefined) return strings;
  const budget = new Budget();
  archive.parse(path, (item, parent) => {
    if (parent.name !== 'sst') return false;
    budget.spend('cells', 1);
    if (item.name === 'si') strings.push(takeString(item));
    sweep(item, collector, 'the workbook');
    return true;
  });
  return strings;
}

/** One part for each sheet that is shown. Hidden sheets are counted too. With a collector, only shapes are left for the parts. */
export function readWorkbook(archive: Archive, collector?: Collector): OfficePart[] {
  const main = archive.mainPath();
  const workbook = archive.parse(main);
  if (workbook.name !== 'workbook') throw damaged();
  const sheets = child(workbook, 'sheets')?.children.splice(0) ?? [];
  archive.budget.spend('parts', sheets.length);
  sweep(workbook, collector, 'the workbook');

  const stylesPath = archive.related(main, 'styles');
  const styles = stylesPath === undefined ? undefined : archive.parse(stylesPath);
  if (styles) sweep(styles, collector, "the document's styles");
  const formatOf = numberFormats(styles, isTrue(child(workbook, 'workbookPr')?.attributes.date1904));
  const strings = readSharedStrings(archive, archive.related(main, 'sharedStrings'), collector);
  const isUsed = new Uint8Array(strings.length);

  const textOf = (cell: Element, place: string): string => {
    const { t: type = 'n', s: style = 0 } = cell.attributes;
    if (type === 'inlineStr') return takeString(child(cell, 'is'));
    const value = unescape(takeText(child(cell, 'v')));
    const number = Number(value);
    if (value === '') return '';
    if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
    if (type === 'd') return value.replace(/T00:00:00[.0]*Z?$/, '').replace('T', ' ');
    if (type === 's') {
      if (strings[number] === undefined) throw damaged();
      isUsed[number] = 1;
      return strings[number];
    }
    if (type !== 'n' || !Number.isFinite(number)) return value;
    const shown = formatOf(Number(style))(number).trim();
    if (shown === '') collector?.add(`a cell that its format hides on ${place}`, plainNumber(number));
    return shown;
  };

  const parts = sheets.flatMap(({ attributes }, at) => {
    const place = `sheet ${at + 1}`;
    const name = unescape(attributes.name ?? '');
    const isHidden = (attributes.state ?? 'visible') !== 'visible';
    const markdown = new Markdown(archive.budget);
    if (collector) collector.add(`the name of ${isHidden ? 'hidden ' : ''}${place}`, name);
    else if (!isHidden) markdown.heading(1, name);
    // A macro module of an old workbook is listed as a sheet, but has no entry.
    if (isHidden && !attributes['r:id']) return [];
    const path = archive.target(main, attributes['r:id']);
    archive.places.set(path, place);
    readSheet({ archive, path, place, markdown, collector }, isHidden, (cell) => textOf(cell, place));
    return isHidden ? [] : { place: collector ? `a shape on ${place}` : place, markdown: String(markdown) };
  });
  strings.forEach((text, at) => isUsed[at] || collector?.add('text that no cell of the workbook uses', text));
  return parts;
}
