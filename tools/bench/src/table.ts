import { median } from './sampling.js';

/** One figure beside its baseline from the same run. */
export interface Row {
  readonly measure: string;
  readonly against: string;
  readonly unit: 'ms' | 'bytes';
  readonly value: number;
  readonly baseline: number;
  /** The most that `value / baseline` may be. A figure without one is only reported. */
  readonly target?: number | undefined;
}

/** A row for the medians of two sets of times. */
export function timesRow(
  [measure, times]: readonly [string, readonly number[]],
  [against, baselines]: readonly [string, readonly number[]],
  target?: number,
): Row {
  return { measure, against, unit: 'ms', value: median(times), baseline: median(baselines), target };
}

export const MEGABYTE = 1024 * 1024;

/** A figure that could not be taken is NaN, and misses. */
export function isMet({ value, baseline, target = Infinity }: Row): boolean {
  return value / baseline <= target;
}

function verdictOn(row: Row): string {
  if (!isMet(row)) return 'MISSED';
  return row.target === undefined ? '' : 'met';
}

function show(amount: number, unit: Row['unit']): string {
  return unit === 'ms' ? `${Math.round(amount).toLocaleString('en')} ms` : `${(amount / MEGABYTE).toFixed(1)} MB`;
}

/** A Markdown table, padded as Prettier would leave it. */
export function formatTable(rows: readonly Row[]): string {
  const head = ['Measure', 'Figure', 'Against', 'Baseline', 'Ratio', 'Target', 'Verdict'];
  const body = rows.map((row) => [
    row.measure,
    show(row.value, row.unit),
    row.against,
    show(row.baseline, row.unit),
    (row.value / row.baseline).toFixed(2),
    row.target === undefined ? 'none' : `≤ ${row.target}`,
    verdictOn(row),
  ]);
  const widths = head.map((title, column) => Math.max(title.length, ...body.map((cells) => cells[column]!.length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`)
    .join('\n');
}
