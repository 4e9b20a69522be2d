// A key is known by 64 bits, so that the millions of them in a large project need no strings. A key of up to three
// UTF-16 units is those units themselves, and a longer one is a hash with the top bit set.
const LONGEST_PACKED = 3;
const HASHED = 1 << 31;

/** Murmur's last step, which makes every bit depend on every other. */
function avalanche(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return again ^ (again >>> 16);
}

export interface Fingerprint {
  readonly low: number;
  readonly high: number;
}

/** The low half of a short key's fingerprint. The high half is its third unit. A unit that it lacks is 0. */
export const packUnits = (first: number, second: number): number => first | (second << 16);

/** Of a text, or of a stretch of it. */
export function fingerprintOf(text: string, start = 0, end = text.length): Fingerprint {
  const length = end - start;
  let low = length;
  let high = 0x811c9dc5 | 0;
  if (length <= LONGEST_PACKED) {
    low = packUnits(length > 0 ? text.charCodeAt(start) : 0, length > 1 ? text.charCodeAt(start + 1) : 0);
    high = length > 2 ? text.charCodeAt(start + 2) : 0;
  } else {
    for (let at = start; at < end; at++) {
      const unit = text.charCodeAt(at);
      low = avalanche(Math.imul(low, 0x9e3779b1) + unit);
      high = avalanche(Math.imul(high ^ unit, 0x01000193)) | HASHED;
    }
  }
  return { low, high };
}
