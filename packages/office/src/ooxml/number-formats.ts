import { createRequire } from 'node:module';
import type * as Numfmt from 'numfmt';
import { child, findAll, type Element } from './xml.js';

const load = createRequire(import.meta.url);
const DAYS_FROM_1900_TO_1904 = 1462;
const DAY_OF_YEAR_10000 = 2_958_466;
const LONGEST_CODE = 255;

/** Formats that a file gives by number alone. Those from 27 to 36 and from 50 to 58 are East Asian dates and times. */
const BUILT_IN: readonly (readonly [code: string, ids: readonly number[]])[] = [
  ['0', [1]],
  ['0.00', [2]],
  ['#,##0', [3, 37, 38, 41]],
  ['#,##0.00', [4, 39, 40, 43]],
  ['$#,##0', [5, 6, 42]],
  ['$#,##0.00', [7, 8, 44]],
  ['0%', [9]],
  ['0.00%', [10]],
  ['yyyy-mm-dd', [14, 15, 16, 17, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58]],
  ['yyyy-mm-dd hh:mm', [22]],
  ['h:mm', [18, 20, 32]],
  ['h:mm:ss', [19, 21, 33]],
  ['mm:ss', [45, 47]],
  ['[h]:mm:ss', [46]],
];

export type NumberFormat = (value: number) => string;

/** Excel keeps fifteen digits, so 0.1 + 0.2 is 0.3. */
export const plainNumber: NumberFormat = (value) => String(Number(value.toPrecision(15)));

function formatOf(code: string, isFrom1904: boolean): NumberFormat {
  if (/^(?:general|@)$/i.test(code) || code.length > LONGEST_CODE) return plainNumber;
  const { format, isValidFormat } = load('numfmt') as typeof Numfmt;
  const symbols = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am\/pm|e[+-]/gi, '');
  if (/[ydge]|mmm/i.test(symbols) || (/m/i.test(symbols) && !/[hs]/i.test(symbols))) {
    const iso = `yyyy-mm-dd${/h/i.test(symbols) ? ' hh:mm' : ''}${/s/i.test(symbols) ? ':ss' : ''}`;
    const shift = isFrom1904 ? DAYS_FROM_1900_TO_1904 : 0;
    return (value) =>
      value < 0 || value + shift >= DAY_OF_YEAR_10000 ? plainNumber(value) : format(iso, value + shift);
  }
  // Some writers leave 円 unquoted, which Excel accepts.
  const quoted = code.replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|([^\0-~]+)/g, (all, bare?: string) =>
    bare ? `"${bare}"` : all,
  );
  return isValidFormat(quoted) ? (value) => format(quoted, value, { nbsp: false }) : plainNumber;
}

/** Gives a cell style's way of showing a number: as Excel does, except that every date is YYYY-MM-DD. */
export function numberFormats(styles: Element | undefined, isFrom1904: boolean): (style: number) => NumberFormat {
  const codes = new Map(BUILT_IN.flatMap(([code, ids]) => ids.map((id) => [id, code] as const)));
  for (const { attributes } of findAll(child(styles, 'numFmts'), 'numFmt')) {
    codes.set(Number(attributes.numFmtId), attributes.formatCode || 'General');
  }
  const ids = findAll(child(styles, 'cellXfs'), 'xf').map(({ attributes }) => Number(attributes.numFmtId));
  const formats: NumberFormat[] = [];
  return (style) => (formats[style] ??= formatOf(codes.get(ids[style] ?? 0) ?? 'General', isFrom1904));
}
