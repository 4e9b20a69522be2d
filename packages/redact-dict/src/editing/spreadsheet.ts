import { FILE_FAULTS, NAME_FAULTS, SYSTEM, type Message, type Wording } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { CsvError, parse } from 'csv-parse/sync';
import { splitList } from '../typed/punctuation.js';
import type { IsOrdinary } from '../typed/titles.js';
import type { NewName } from './add-names.js';
import { namesInCell } from './cells.js';
import { holdsName, roleOf, subjectOf, typeOf, type Role } from './columns.js';

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

interface Layout {
  readonly roles: readonly (Role | undefined)[];
  readonly owners: readonly number[];
  readonly fallback: NewName['type'];
  readonly label: Wording;
  readonly isOrdinary: IsOrdinary | undefined;
}

interface SheetOptions {
  /** What errors call the sheet. */
  readonly label: Wording;
  /** What a name is, where the sheet does not say. */
  readonly type: NewName['type'];
  /** With this, a department that is in no list is taken off a name too: 五十嵐融資課長. */
  readonly isOrdinary?: IsOrdinary;
}

/** What a spreadsheet holds. */
export interface Sheet {
  readonly names: NewName[];
  /** The headers of the columns that were not read. */
  readonly ignoredColumns: string[];
}

/** A title, a date and a note may stand above the headers. */
const MOST_ROWS_ABOVE = 20;
/** What people type in a cell that has no value. */
const PLACEHOLDER = /^(?:[-‐–—―ー－−?？]+|なし|無し|未定|不明|同上|〃|n\/a|none|tbd)$/i;
const TOTAL = /^(?:[合小総]?計|total)$/i;
const TITLE = /一覧|リスト|名簿|\blist\b/i;

function invalid(place: Wording, cause: Message): SumikeshiError {
  return SumikeshiError.of('invalid-spreadsheet', SYSTEM.about(place, cause));
}

function parseRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    on_record(record: string[], { lines }) {
      const cells = record.map((cell) => (PLACEHOLDER.test(cell.trim()) ? '' : cell.trim()));
      if (cells.some((cell) => cell !== '')) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

/** The row with the most known headers, so that a title such as 取引先 above it is not taken for it. */
function findHeader(rows: readonly Row[]): { at: number; roles: (Role | undefined)[]; known: number } {
  const candidates = rows.slice(0, MOST_ROWS_ABOVE).map(({ cells }, at) => {
    const roles = cells.map(roleOf);
    return { at, roles, known: roles.some(holdsName) ? roles.filter(Boolean).length : 0 };
  });
  return candidates.reduce((best, each) => (each.known > best.known ? each : best), { at: -1, roles: [], known: 0 });
}

/** The rows under the delimiter that shows the most headers, or else the most columns. */
function readRows(text: string, label: Wording): Row[] {
  const readings = ['\t', ',', ';'].map((delimiter) => {
    try {
      const rows = parseRows(text, delimiter);
      const width = Math.min(...rows.slice(-MOST_ROWS_ABOVE).map(({ cells }) => cells.length));
      return { rows, known: findHeader(rows).known, width };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      throw invalid(FILE_FAULTS.withLine(label, Number(error['lines'])), NAME_FAULTS.unclosedCell);
    }
  });
  return readings.sort((a, b) => b.known - a.known || b.width - a.width)[0]!.rows;
}

/** For each column, the name column that it belongs to: the one its header mentions, else the one on its left. */
function findOwners(roles: readonly (Role | undefined)[], headers: readonly string[]): number[] {
  return roles.map((_, column) => {
    const subject = subjectOf(headers[column] ?? '');
    const mentioned = subject === undefined ? -1 : roles.slice(0, column).lastIndexOf(subject);
    return [mentioned, roles.slice(0, column).findLastIndex(holdsName), roles.findIndex(holdsName)].find(
      (at) => at >= 0,
    )!;
  });
}

function namesIn({ line, cells }: Row, { roles, owners, fallback, label, isOrdinary }: Layout): NewName[] {
  const cellFor = (role: Role): string => cells[roles.indexOf(role)] ?? '';
  const columns = roles.flatMap((role, at) => (holdsName(role) ? [{ role, at }] : []));
  return columns.flatMap(({ role, at }) => {
    const own = (wanted: Role): string[] =>
      cells.filter((cell, column) => owners[column] === at && roles[column] === wanted && cell !== '');
    const stated = cellFor('type');
    if (role === 'name' && stated !== '' && typeOf(stated) === undefined) {
      throw invalid(FILE_FAULTS.withLine(label, line), NAME_FAULTS.badType);
    }
    const implied = role === 'name' ? fallback : role === 'surname' ? 'person' : role;
    const type = (role === 'name' || columns.length === 1 ? typeOf(stated) : undefined) ?? implied;
    const written = role === 'surname' ? `${cells[at] ?? ''} ${cellFor('given')}` : (cells[at] ?? '');
    const aliases = own('alias').flatMap((cell) => splitList(cell, { atCommas: true }));
    const [first = { name: aliases.shift(), aliases: [] }, ...others] = namesInCell(written, type, isOrdinary);
    if (first.name === undefined) return [];
    const main = { type, name: first.name, aliases: [...first.aliases, ...aliases], marker: own('marker')[0] };
    return [main, ...others.map((other) => ({ type, ...other }))];
  });
}

/** The names in a CSV or TSV file, as a spreadsheet program saves one. */
export function readSpreadsheet(text: string, { label, type: fallback, isOrdinary }: SheetOptions): Sheet {
  if (text.includes('\0')) throw invalid(label, NAME_FAULTS.sheetNotText);
  const rows = readRows(text, label);
  const { at, roles } = findHeader(rows);
  if (at < 0 && rows.some(({ cells }) => cells.slice(1).some(Boolean))) {
    throw invalid(label, NAME_FAULTS.noNameColumn);
  }
  const headers = rows[at]?.cells ?? [];
  const columns = at < 0 ? (['name'] as const) : roles;
  const layout = { roles: columns, owners: findOwners(columns, headers), fallback, label, isOrdinary };
  const names = rows
    .slice(at + 1)
    .filter(({ cells }) => cells.join() !== headers.join() && !TOTAL.test(cells.find(Boolean)!))
    .filter(({ cells }, index) => !(at < 0 && index === 0 && TITLE.test(cells[0]!)))
    .flatMap((row) => namesIn(row, layout));
  if (names.length === 0) throw invalid(label, NAME_FAULTS.noNames);
  return {
    names,
    ignoredColumns: headers.filter((cell, column) => cell !== '' && roles[column] === undefined),
  };
}
