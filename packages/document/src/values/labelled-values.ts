// A label need not stand straight before its value: it may head the value's column or the line above, or be a value itself.
import type { Range } from '@sumikeshi/text';
import { linesOf } from '../lines.js';
import { namedValuesIn } from './named-values.js';
import { valuesInTables } from './table-values.js';
import { LONGEST_VALUE, valueAt, type LabelAt, type LabelledValue } from './value.js';
import { yamlValuesIn } from './yaml-values.js';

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

function* valuesUnderHeadings(text: string, labelAt: LabelAt, lists: boolean): Generator<LabelledValue> {
  let above: Range = { start: 0, end: 0 };
  let further = above;
  let between = 0;
  let ofList: string | undefined;
  for (const line of linesOf(text)) {
    if (line.text.length < LONGEST_VALUE && NOTHING_BETWEEN.test(line.text)) {
      between++;
      continue;
    }
    if (between <= MOST_LINES_BETWEEN && (lists ? LIST_ITEM : LONE_VALUE).test(line.text)) {
      const isUnderSubheading = !lists && SUBHEADING.test(text.slice(above.start, above.end));
      const label = labelAt(above) ?? (isUnderSubheading ? labelAt(further) : undefined);
      yield* valueAt(text, line, label);
      if (LIST_ITEM.test(line.text)) yield* valueAt(text, line, (ofList = label ?? ofList), { isDistant: true });
      // The heading holds for the next item too.
      if (lists && label !== undefined) continue;
    }
    if (!LIST_ITEM.test(line.text)) ofList = undefined;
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
    ...valuesInTables(text, labelAt),
    ...valuesUnderHeadings(text, labelAt, lists),
    ...settings.filter(({ label, isSecret }) => isSecret || isLabel(label)),
  ].filter(({ start, end, isDistant }) => start < end && !(lists && isDistant));
}
