const DATE = /(?<!\d)((?:19|20)\d\d)(?:[-/.]|年 ?)(\d\d?)(?:[-/.]|月 ?)(\d\d?)(?!\d)/;

/** The first date in a text as YYYY-MM-DD, if the calendar has that day. */
export function findDate(text: string): string | undefined {
  const match = DATE.exec(text);
  if (match === null) return undefined;
  const [year, month, day] = match.slice(1).map(Number) as [number, number, number];
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 'YYYY-MM-DD'.length) : undefined;
}

/** A date as the number YYYYMMDD, and no date as 0. */
export function dayNumber(date = ''): number {
  return Number(date.replaceAll('-', ''));
}
