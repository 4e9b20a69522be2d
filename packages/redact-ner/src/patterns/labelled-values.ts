// A label need not stand straight before its value: it may head the value's column, or the line above.
import type { Range } from '@sumikeshi/text';

/** A value, and the label that stands elsewhere. */
export interface LabelledValue extends Range {
  readonly label: string;
}

const LONGEST_VALUE = 200;
const TABLE_RULE = /^[ \t>]{0,16}\|?(?: ?:?-+:? ?\|){1,64}(?: ?:?-+:?)?[ \t\r]*$/;
const DECORATION = /^[\s>#*_■□●◆▼・\-[【<]+|[\s*_:\]】>]+$/g;
const NOTHING_BETWEEN = /^\s*(?:(?:```|~~~)\w*)?\s*$/;
const LONGEST_HEADING = 60;
/** A blank line and a code fence may come between a heading and its value. */
const MOST_LINES_BETWEEN = 3;

function trimmed(text: string, { start, end }: Range): Range {
  const cell = text.slice(start, end);
  const lead = /^[\s>*`]*(?:- |・)?/.exec(cell)![0].length;
  return { start: start + lead, end: start + lead + cell.slice(lead).replace(/[\s*`]{1,8}$/, '').length };
}

function cellsOf(text: string, { start, end }: Range): Range[] {
  const cells: Range[] = [];
  let from = start;
  for (const cell of text.slice(start, end).split(/(?<!\\)\|/)) {
    cells.push({ start: from, end: from + cell.length });
    from += cell.length + 1;
  }
  return text.slice(start, cells[0]!.end).replace(/[\s>]/g, '') === '' ? cells.slice(1) : cells;
}

function* linesOf(text: string): Generator<Range> {
  for (let start = 0; start <= text.length;) {
    const lineFeed = text.indexOf('\n', start);
    const end = lineFeed < 0 ? text.length : lineFeed;
    yield { start, end };
    start = end + 1;
  }
}

const LONE_VALUE = /^[\s>]{0,8}(?:- )?[!-~]{1,200}\s{0,8}$/;
/** Such as 本番 or staging, under the heading that says what the value is. */
const SUBHEADING = /^[#■*【 ]{0,8}[\p{L} ]{1,16}[*】: ]{0,4}$/u;
const LIST_ITEM = /^[\s>]{0,8}(?:[-*] |・)/;

/** The cells under each header that `isLabel` picks, and under each such heading a lone value, or else a list's items. */
export function findLabelledValues(
  text: string,
  isLabel: (label: string) => boolean,
  { lists = false } = {},
): LabelledValue[] {
  const labelAt = ({ start, end }: Range): string | undefined => {
    const label = end - start > LONGEST_HEADING ? '' : text.slice(start, end).replace(DECORATION, '');
    return label !== '' && isLabel(label) ? label : undefined;
  };
  const values: LabelledValue[] = [];
  const add = (label: string | undefined, range: Range): void => {
    if (label !== undefined && range.end - range.start <= LONGEST_VALUE)
      values.push({ ...trimmed(text, range), label });
  };
  let above: Range = { start: 0, end: 0 };
  let further = above;
  let between = 0;
  let columns: (string | undefined)[] | undefined;
  for (const line of linesOf(text)) {
    const written = text.slice(line.start, line.end);
    if (written.length < LONGEST_VALUE && NOTHING_BETWEEN.test(written)) {
      columns = undefined;
      between++;
      continue;
    }
    if (written.includes('|')) {
      if (columns !== undefined) cellsOf(text, line).forEach((cell, column) => add(columns![column], cell));
      else if (TABLE_RULE.test(written)) columns = cellsOf(text, above).map(labelAt);
    } else {
      columns = undefined;
      if (between <= MOST_LINES_BETWEEN && (lists ? LIST_ITEM : LONE_VALUE).test(written)) {
        const isUnderSubheading = !lists && SUBHEADING.test(text.slice(above.start, above.end));
        const label = labelAt(above) ?? (isUnderSubheading ? labelAt(further) : undefined);
        add(label, line);
        // The heading holds for the next item too.
        if (lists && label !== undefined) continue;
      }
    }
    [further, above, between] = [above, line, 0];
  }
  return values.filter(({ start, end }) => start < end);
}
