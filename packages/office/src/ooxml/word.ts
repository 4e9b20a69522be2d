import type { OfficePart } from '../document.js';
import { damaged } from '../failures.js';
import { Markdown } from '../markdown.js';
import type { Collector } from '../collector.js';
import type { Archive } from './archive.js';
import { writeGraphic, type Reading } from './drawing.js';
import { sweep } from './sweep.js';
import { WordStyles } from './word-styles.js';
import { child, findAll, isTrue, takeText, type Element } from './xml.js';

const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
const NOT_SHOWN = /^(?:pPr|rPr|del|moveFrom|rt|Fallback)$/;
const SET_APART = /^(?:txbxContent|chart|relIds)$/;

/** Text boxes and charts are put in `later`, so that they do not split the sentence that they are anchored in. */
function textOf(paragraph: Element, styles: WordStyles, later: Element[]): string {
  const isStyleHidden = styles.isHidden(paragraph);
  const visit = (element: Element): string => {
    const { name, children } = element;
    if (name === 'r' && (styles.isHidden(element) ?? isStyleHidden)) element.name = 'hiddenRun';
    else if (SET_APART.test(name)) later.push(element);
    else if (name === 't') return takeText(element);
    else if (!NOT_SHOWN.test(name) && !isTrue(child(element, 'docPr')?.attributes.hidden)) {
      return CHARACTERS.get(name) ?? children.map(visit).join('');
    }
    return '';
  };
  return visit(paragraph);
}

/** A merged cell has its text in its first column. A table inside a cell is put in `later`, and keeps its own header. */
function rowOf(row: Element, styles: WordStyles, later: Element[]): Map<number, string> {
  const cells = new Map<number, string>();
  let column = Number(child(row, 'trPr', 'gridBefore')?.attributes.val) || 0;
  for (const cell of findAll(row, 'tc')) {
    const lines: string[] = [];
    for (const block of findAll(cell, 'p', 'tbl')) {
      if (block.name === 'p') lines.push(textOf(block, styles, later));
      else later.push(block);
    }
    cells.set(column, lines.join('\n'));
    column += Math.max(1, Number(child(cell, 'tcPr', 'gridSpan')?.attributes.val) || 1);
  }
  return cells;
}

function write(block: Element, styles: WordStyles, reading: Reading): void {
  const { markdown } = reading;
  const later: Element[] = [];
  if (block.name === 'p') {
    const text = textOf(block, styles, later);
    const level = styles.headingLevel(block);
    if (level) markdown.heading(level, text);
    else if (styles.isListItem(block)) markdown.item(text);
    else markdown.paragraph(text);
  } else if (block.name === 'tbl') {
    const rows = findAll(block, 'tr').filter((row) => !child(row, 'trPr', 'del'));
    markdown.table(rows.map((row) => rowOf(row, styles, later)));
  } else if (block.name === 'chart' || block.name === 'relIds') writeGraphic(block, reading);
  else if (!NOT_SHOWN.test(block.name)) for (const each of findAll(block, 'p', 'tbl')) later.push(each);
  for (const each of later) write(each, styles, reading);
}

const BLOCKS = new Map(Object.entries({ p: 'paragraph', tbl: 'table', footnote: 'footnote', endnote: 'endnote' }));

/** Gives the place of each block in turn, such as `table 2`. The rules above the notes are stored as notes, with a type. */
function blockCounter(): (block: Element) => string {
  const counts = new Map<string, number>();
  return ({ name, attributes }) => {
    const kind = BLOCKS.get(name);
    if (kind === undefined || (attributes.type ?? 'normal') !== 'normal') return 'the document';
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return `${kind} ${counts.get(kind)}`;
  };
}

/** The body, then the footnotes and the endnotes, as one part. A collector is given each block by itself instead. */
export function readWord(archive: Archive, collector?: Collector): OfficePart[] {
  const main = archive.mainPath();
  const stylesPath = archive.related(main, 'styles');
  const stylesRoot = stylesPath === undefined ? undefined : archive.parse(stylesPath);
  if (stylesRoot) sweep(stylesRoot, collector, "the document's styles");
  const styles = new WordStyles(stylesRoot, archive.budget);
  const whole = new Markdown(archive.budget);
  const placeOf = blockCounter();
  for (const path of [main, archive.related(main, 'footnotes'), archive.related(main, 'endnotes')]) {
    if (path === undefined) continue;
    const root = archive.parse(path, (block, parent) => {
      if (!/^(?:body|footnotes|endnotes)$/.test(parent.name)) return false;
      const [place, markdown] = [placeOf(block), collector ? new Markdown(archive.budget) : whole];
      write(block, styles, { archive, path, place, markdown, collector });
      collector?.addPart({ place, markdown: String(markdown) });
      sweep(block, collector, place);
      return true;
    });
    if (path === main && root.name !== 'document') throw damaged();
    sweep(root, collector, 'the document');
  }
  return [{ markdown: String(whole) }];
}
