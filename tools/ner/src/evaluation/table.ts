import { SCORED_TYPES, type Figures } from './score.js';

export interface Row {
  readonly name: string;
  readonly figures: Figures;
  /** The least for each type and the most for collateral. */
  readonly targets?: Figures;
}

const COLUMNS = [...SCORED_TYPES, 'collateral'] as const;
const NAME_WIDTH = 18;
const CELL_WIDTH = 14;

function isMissed({ figures, targets }: Row, column: (typeof COLUMNS)[number]): boolean {
  const target = targets?.[column];
  if (target === undefined) return false;
  return column === 'collateral' ? figures.collateral > target : (figures[column] ?? 0) < target;
}

/** Such as `names-dev person`. */
export function missedTargets(rows: readonly Row[]): string[] {
  return rows.flatMap((row) =>
    COLUMNS.filter((column) => isMissed(row, column)).map((column) => `${row.name} ${column}`),
  );
}

export function formatTable(rows: readonly Row[]): string {
  const line = (name: string, cells: readonly string[]): string =>
    (name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padEnd(CELL_WIDTH)).join('')).trimEnd();
  const cellsOf = ({ figures, targets }: Row): string[] =>
    COLUMNS.map((column) => {
      const [digits, sign] = column === 'collateral' ? [2, '≤'] : [1, '≥'];
      const target = targets?.[column] === undefined ? '' : ` (${sign} ${targets[column]})`;
      return (figures[column]?.toFixed(digits) ?? '-') + target;
    });
  return [line('% hidden', COLUMNS), ...rows.map((row) => line(row.name, cellsOf(row)))].join('\n');
}
