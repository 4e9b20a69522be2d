import { endianness } from 'node:os';

/** What a unit reads as when a search passes over it. */
export const IGNORED = -1;
/** In a map's table, a unit that has not been met yet, or that depends on its neighbours. */
export const UNSETTLED = -2;
export const UNIT_COUNT = 0x10000;

/** How a search reads the units of one text. */
export interface UnitMap {
  /** What each unit reads as wherever it stands. All texts that are read in one way share it. */
  readonly table: Int32Array;
  /** What the unit at an offset reads as, when the table does not say. */
  settle(at: number): number;
}

const themselves = new Int32Array(UNIT_COUNT).fill(UNSETTLED);

export function literally(units: Uint16Array): UnitMap {
  return { table: themselves, settle: (at) => (themselves[units[at]!] = units[at]!) };
}

/** Texts of up to this many units share one piece of memory, since making it anew takes longer than searching it. */
const MOST_SHARED = 1 << 20;
const IS_BIG_ENDIAN = endianness() === 'BE';
let shared = new Uint16Array();

/** A text's UTF-16 units, valid until the next call. */
export function unitsOf(text: string): Uint16Array {
  const { length } = text;
  if (length > shared.length && length <= MOST_SHARED) shared = new Uint16Array(Math.min(2 * length, MOST_SHARED));
  const units = length > shared.length ? new Uint16Array(length) : shared.subarray(0, length);
  const bytes = Buffer.from(units.buffer, 0, units.byteLength);
  bytes.write(text, 'utf16le');
  if (IS_BIG_ENDIAN) bytes.swap16();
  return units;
}
