// A label need not stand straight before its value: it may head the value's column or the line above, or be a value itself.
import type { Range } from '@sumikeshi/text';
import { linesOf } from '../lines.js';
import type { Cell, Table } from '../tables/table.js';
import { tablesIn } from '../tables/tables.js';
import { namedValuesIn } from './named-values.js';
import type { LabelledValue } from './value.js';
import { yamlValuesIn } from './yaml-values.js';

type LabelAt = (range: Range) => string | undefined;

const LONGEST_VALUE = 200;
const DECORATION = /^[\s>#*_■□●◆▼・\-[【<"]+|[\s*_:\]】>"]+$/g;
const NOTHING_BETWEEN = /^\s*(?:(?:```|~~~)\w*)?\s*$/;
const LONGEST_HEADING = 60;
/** A blank line and a code fence may come between a heading and its value. */
const MOST_LINES_BETWEEN = 3;
/** A word and a colon are the next key. */
const LONE_VALUE = /^[\s>]{0,8}(?:- )?(?![A-Za-z_]+:\s*$)[!-~]{1,200}\s{0,8}$/;
/** Such as 本番 or staging, under the heading that says what the value is. */
const SUBHEADING = /^[#■*【 ]{0,8}[\p{L} ]{1,16}[*】: ]{0,4}$/u;
const LIST_ITEM = /^[\s>]{0,8}(?:[-*] |・)[^|]*$/;

function valueAt(text: string, { start, end }: Range, label: string | undefined): LabelledValue[] {
  if (label === undefined || end - start > LONGEST_VALUE) return [];
  const written = text.slice(start, end);
  const lead = /^[\s>*`]*(?:- |・)?/.exec(written)![0].length;
  return [{ start: start + lead, end: start + lead + written.slice(lead).replace(/[\s*`]{1,8}$/, '').length, label }];
}

function* valuesOfTable(text: string, { layout, rows }: Table, labelAt: LabelAt): Generator<LabelledValue> {
  const labelOf = ({ texts }: Cell): string | undefined => texts.map(labelAt).find((label) => label !== undefined);
  const hasDigit = ({ texts }: Cell): boolean => texts.some(({ start, end }) => /\d/.test(text.slice(start, end)));
  const [first = []] = rows;
  // A first row that is not marked may be a label and its value, which mostly has a digit.
  const isUnmarked = !first.some((cell) => cell.isHeader || hasDigit(cell));
  const columns = new Map<number, string | undefined>();
  for (const row of rows) {
    const isHead = row.every(({ isHeader }) => isHeader) || (row === first && isUnmarked);
    for (const [at, cell] of row.entries()) {
      if (isHead) columns.set(cell.column, labelOf(cell));
      if (isHead || cell.isHeader) continue;
      // In a line with bars, a label before its value is read as any sentence is.
      const before = layout === 'html' || layout === 'plain' ? row[at - 1] : undefined;
      const beside = before && (before.isHeader || hasDigit(cell)) ? labelOf(before) : undefined;
      for (const label of new Set([columns.get(cell.column), beside]))
        for (const range of cell.texts) yield* valueAt(text, range, label);
    }
  }
}

function* valuesUnderHeadings(text: string, labelAt: LabelAt, lists: boolean): Generator<LabelledValue> {
  let above: Range = { start: 0, end: 0 };
  let further = above;
  let between = 0;
  for (const line of linesOf(text)) {
    if (line.text.length < LONGEST_VALUE && NOTHING_BETWEEN.test(line.text)) {
      between++;
      continue;
    }
    if (between <= MOST_LINES_BETWEEN && (lists ? LIST_ITEM : LONE_VALUE).test(line.text)) {
      const isUnderSubheading = !lists && SUBHEADING.test(text.slice(above.start, above.end));
      const label = labelAt(above) ?? (isUnderSubheading ? labelAt(further) : undefined);
      yield* valueAt(text, line, label);
      // The heading holds for the next item too.
      if (lists && label !== undefined) continue;
    }
    [further, above, between] = [above, line, 0];
  }
}

/**
 * The values of the labels that `isLabel` picks: a table's cells, a lone value under a heading, a setting's value beside
 * its name, and the lines of a YAML block. A Secret's data always comes. With `lists`, only cells and a list's items do.
 */
export function labelledValuesIn(
  text: string,
  isLabel: (label: string) => boolean,
  { lists = false } = {},
): LabelledValue[] {
  const labelAt: LabelAt = ({ start, end }) => {
    const label = end - start > LONGEST_HEADING ? '' : text.slice(start, end).replace(DECORATION, '');
    return label !== '' && isLabel(label) ? label : undefined;
  };
  const settings = lists ? [] : [...namedValuesIn(text), ...yamlValuesIn(text)];
  return [
    ...tablesIn(text).flatMap((table) => [...valuesOfTable(text, table, labelAt)]),
    ...valuesUnderHeadings(text, labelAt, lists),
    ...settings.filter(({ label, isSecret }) => isSecret || isLabel(label)),
  ].filter(({ start, end }) => start < end);
}
