const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const YEAR = String.raw`((?:19|20)\d\d)`;
const MONTH = String.raw`(?<![a-z])(${MONTHS.join('|')}|sept|${MONTHS.map((name) => name.slice(0, 3)).join('|')})\.?`;
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
/** `03/04/2026` is not read, since it is March in one country and April in the next. */
const DATE = new RegExp(
  String.raw`(?<!\d)(?:${YEAR}(?:[-/.]| ?年 ?)(\d\d?)(?:[-/.]| ?月 ?)(\d\d?)|${MONTH} ${DAY}(?:, ?| )${YEAR}|${DAY}(?: of)?[ -]${MONTH},?[ -]${YEAR})(?!\d)`,
  'i',
);

const numberOf = (month: string): number =>
  Number(month) || MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1;

/** The first date in a text as YYYY-MM-DD, if the calendar has that day. */
export function findDate(text: string): string | undefined {
  const found = DATE.exec(text.normalize('NFKC'));
  if (found === null) return undefined;
  const month = numberOf(found[2] ?? found[4] ?? found[8]!);
  const [year, day] = [found[1] ?? found[6] ?? found[9], found[3] ?? found[5] ?? found[7]].map(Number);
  const date = new Date(Date.UTC(year!, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 'YYYY-MM-DD'.length) : undefined;
}

/** A date as the number YYYYMMDD, and no date as 0. */
export function dayNumber(date = ''): number {
  return Number(date.replaceAll('-', ''));
}
