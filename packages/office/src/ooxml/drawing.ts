import type { Markdown } from '../markdown.js';
import type { Collector } from '../collector.js';
import type { Archive } from './archive.js';
import { sweep } from './sweep.js';
import { child, findAll, isTrue, takeText, type Element } from './xml.js';

/** Where some XML is from, and where its text goes. */
export interface Reading {
  readonly archive: Archive;
  readonly path: string;
  readonly place: string;
  readonly markdown: Markdown;
  readonly collector: Collector | undefined;
}

function textOf(paragraph: Element): string {
  return findAll(paragraph, 't', 'br')
    .map((each) => (each.name === 'br' ? '\n' : takeText(each)))
    .join('');
}

/** The paragraphs of a shape or a cell, on lines of their own. */
export function takeShapeText(shape: Element): string {
  return findAll(shape, 'p').map(textOf).join('\n');
}

export function isHiddenShape(shape: Element): boolean {
  return isTrue(child(shape.children[0], 'cNvPr')?.attributes.hidden);
}

export function placeholderOf(shape: Element): string | undefined {
  const placeholder = child(shape, 'nvSpPr', 'nvPr', 'ph');
  return placeholder && (placeholder.attributes.type ?? 'body');
}

/** Charts and SmartArt keep their text in entries of their own. `reference` is a `chart` or a `relIds` element. */
export function writeGraphic({ attributes }: Element, { archive, path, place, markdown, collector }: Reading): void {
  const root = archive.parse(archive.target(path, attributes.dm ?? attributes['r:id']));
  const labels = findAll(root, 'p', 'strCache').flatMap((each) =>
    each.name === 'p' ? textOf(each) : findAll(each, 'v').map(takeText),
  );
  for (const label of new Set(labels)) markdown.paragraph(label);
  sweep(root, collector, `a chart or diagram of ${place}`);
}

/** Writes the text of the visible shapes, tables and charts of a slide or a sheet. */
export function writeShapes(parent: Element, reading: Reading): void {
  const { markdown } = reading;
  for (const shape of findAll(parent, 'sp', 'grpSp', 'graphicFrame', 'tbl', 'chart', 'relIds')) {
    if (isHiddenShape(shape)) continue;
    if (shape.name === 'grpSp' || shape.name === 'graphicFrame') writeShapes(shape, reading);
    else if (shape.name === 'tbl') {
      const cellText = (cell: Element): string =>
        isTrue(cell.attributes.hMerge) || isTrue(cell.attributes.vMerge) ? '' : takeShapeText(cell);
      markdown.table(findAll(shape, 'tr').map((row) => new Map(findAll(row, 'tc').map(cellText).entries())));
    } else if (shape.name !== 'sp') writeGraphic(shape, reading);
    else if (/^(?:hdr|ftr|dt|sldNum)$/.test(placeholderOf(shape) ?? '')) {
      reading.collector?.add(`a header or footer on ${reading.place}`, takeShapeText(shape));
    } else {
      const isBody = placeholderOf(shape) === 'body';
      for (const paragraph of findAll(shape, 'p')) {
        const bullet = findAll(child(paragraph, 'pPr'), 'buNone', 'buChar', 'buAutoNum')[0];
        if (bullet ? bullet.name !== 'buNone' : isBody) markdown.item(textOf(paragraph));
        else markdown.paragraph(textOf(paragraph));
      }
    }
  }
}
