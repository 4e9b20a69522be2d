// A value and its number are packed as varints: twice the value, plus one if a number other than 1 follows.
const MORE = 0x80;
export const LONGEST_VARINT = 5;

function sizeOfVarint(value: number): number {
  return value < MORE ? 1 : Math.ceil((32 - Math.clz32(value)) / 7);
}

function writeVarint(bytes: Uint8Array, offset: number, value: number): number {
  let at = offset;
  let rest = value;
  for (; rest >= MORE; rest >>>= 7) bytes[at++] = rest | MORE;
  bytes[at] = rest;
  return at + 1;
}

export function sizeOfPair(value: number, number: number): number {
  return sizeOfVarint(value * 2) + (number === 1 ? 0 : sizeOfVarint(number));
}

/** Gives the offset after the pair. There must be room for it. */
export function writePair(bytes: Uint8Array, offset: number, value: number, number: number): number {
  if (number === 1) return writeVarint(bytes, offset, value * 2);
  return writeVarint(bytes, writeVarint(bytes, offset, value * 2 + 1), number);
}

/** Steps through packed pairs without making an array of them. */
export class PairReader {
  value = 0;
  number = 1;
  /** The sum of the values so far. */
  total = 0;
  readonly #bytes: Uint8Array;
  #end: number;
  #at: number;

  constructor(bytes: Uint8Array, start = 0, end = bytes.length) {
    this.#bytes = bytes;
    this.#at = start;
    this.#end = end;
  }

  /** Goes on to the list that follows, which ends here. */
  nextList(end: number): void {
    this.#end = end;
    this.total = 0;
  }

  /** False at the end. */
  next(): boolean {
    if (this.#at >= this.#end) return false;
    const first = this.#varint();
    this.value = first >>> 1;
    this.total = (this.total + this.value) | 0;
    this.number = first & 1 ? this.#varint() : 1;
    return true;
  }

  #varint(): number {
    let value = 0;
    for (let shift = 0, byte = MORE; byte >= MORE; shift += 7) {
      byte = this.#bytes[this.#at++]!;
      value |= (byte & ~MORE) << shift;
    }
    return value;
  }
}
