import { isUtf8 } from 'node:buffer';
import { decodeHTML } from 'entities/decode';
import { Rewriter, type Folded } from './rewriter.js';

/** JSON inside JSON doubles each backslash. */
const BACKSLASH = String.raw`\\{1,4}`;

/** One character beyond ASCII as the hexadecimal bytes of its UTF-8, each after `sign`. */
function hexBytes(sign: string): string {
  const tail = `(?:${sign}[89ab][0-9a-f])`;
  return `${sign}(?:[cd][0-9a-f]${tail}|e[0-9a-f]${tail}{2}|f[0-4]${tail}{3})`;
}

/** What `grep --color` puts around a match. Its escape character may be written out, as in a log or a script. */
export const COLOUR_CODE = String.raw`(?:\x1b|${BACKSLASH}(?:x1b|033|e)|\^\[|␛)(?:\[[0-9;:]{0,40}m|\[[012]?K|\(B)`;

const OCTAL_TAIL = `(?:${BACKSLASH}2[0-7]{2})`;
const KINDS = {
  // URLs, and the way Python and C print bytes.
  hex: `%[0-7][0-9a-f]|${hexBytes('%')}|${hexBytes(`${BACKSLASH}x`)}`,
  // The way git prints a Japanese file name.
  octal: `${BACKSLASH}3(?:[0-3][0-7]${OCTAL_TAIL}|[45][0-7]${OCTAL_TAIL}{2}|6[0-4]${OCTAL_TAIL}{3})`,
  reference: '&(?:#x[0-9a-f]+;?|#[0-9]+;?|[a-z][a-z0-9]{1,31};)',
  // Python writes eight digits. Four that start like them would be a control character, which nobody writes.
  codePoint: String.raw`${BACKSLASH}u(?:\{[0-9a-f]{1,6}\}|000[0-2][0-9a-f]{4}|[0-9a-f]{4})|%u[0-9a-f]{4}`,
};
const ESCAPE = new RegExp(
  `(${KINDS.hex})|(${KINDS.octal})|(${KINDS.reference})|(${COLOUR_CODE})|${KINDS.codePoint}`,
  'gi',
);
/** Every escape starts with one of these. Most texts have none, and are spared compiling and running the long pattern. */
// eslint-disable-next-line no-control-regex
const ESCAPE_START = /[%\\&\x1b^␛]/;

/** A URL inside a URL inside HTML is escaped three times over. */
const MOST_ROUNDS = 4;
const LAST_CODE_POINT = 0x10ffff;
/** The decoder overflows on hundreds of digits, which a browser accepts. Eight tell whether a number is in range. */
const LONG_NUMBER = /^(&#x?)0*([0-9a-f]{1,8})[0-9a-f]*/i;

function fromBytes(digits: readonly string[], radix: number): string | undefined {
  const bytes = Buffer.from(digits.map((byte) => parseInt(byte, radix)));
  return isUtf8(bytes) ? bytes.toString() : undefined;
}

/** Undefined for an overlong sequence or a number beyond Unicode, which only look like escapes. */
function unescapeOne([escape, hex, octal, reference, colour]: RegExpExecArray): string | undefined {
  if (colour !== undefined) return '';
  if (hex !== undefined) return fromBytes(hex.match(/[0-9a-f]{2}/gi)!, 16);
  if (octal !== undefined) return fromBytes(octal.match(/\d{3}/g)!, 8);
  if (reference !== undefined) return decodeHTML(reference.replace(LONG_NUMBER, '$1$2'));
  const codePoint = parseInt(/[0-9a-f]+/i.exec(escape)![0], 16);
  return codePoint <= LAST_CODE_POINT ? String.fromCodePoint(codePoint) : undefined;
}

/** Decodes percent-encoding, HTML character references, `\uXXXX` and escaped UTF-8 bytes, nested ones too, and drops colour codes. */
export function decodeEscapes(source: Folded): Folded {
  let current = source;
  for (let round = 0; round < MOST_ROUNDS && ESCAPE_START.test(current.text); round++) {
    const rewriter = new Rewriter(current);
    ESCAPE.lastIndex = 0;
    for (let match = ESCAPE.exec(current.text); match !== null; match = ESCAPE.exec(current.text)) {
      const plain = unescapeOne(match);
      if (plain !== undefined && plain !== match[0]) rewriter.replace(match.index, ESCAPE.lastIndex, plain);
    }
    const next = rewriter.finish();
    if (next === current) break;
    current = next;
  }
  return current;
}
