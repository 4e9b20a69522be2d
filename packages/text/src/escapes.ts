import { decodeHTML } from 'entities/decode';
import { Rewriter, type Folded } from './rewriter.js';

const TAIL = '%[89ab][0-9a-f]';
const ESCAPE = new RegExp(
  [
    `%[0-7][0-9a-f]|%[cd][0-9a-f]${TAIL}|%e[0-9a-f](?:${TAIL}){2}|%f[0-4](?:${TAIL}){3}`,
    '&(?:#x[0-9a-f]{1,12};?|#[0-9]{1,12};?|[a-z][a-z0-9]{1,31};)',
    // JSON inside JSON doubles the backslash, and Python writes eight digits after a capital U.
    String.raw`\\{1,4}u(?:\{[0-9a-f]{1,6}\}|000[0-2][0-9a-f]{4}(?<=U.{8})|[0-9a-f]{4})|%u[0-9a-f]{4}`,
  ].join('|'),
  'gi',
);

/** A URL inside a URL inside HTML is escaped three times over. */
const MOST_ROUNDS = 4;

function unescapeOne(escape: string): string {
  if (escape.startsWith('&')) return decodeHTML(escape);
  const digits = /u\{?([0-9a-f]+)/i.exec(escape)?.[1];
  try {
    return digits === undefined ? decodeURIComponent(escape) : String.fromCodePoint(parseInt(digits, 16));
  } catch {
    // An overlong sequence, or a number beyond Unicode, is not an escape.
    return escape;
  }
}

/** Decodes percent-encoding, HTML character references and `\uXXXX`, nested ones too. */
export function decodeEscapes(source: Folded): Folded {
  let current = source;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const rewriter = new Rewriter(current);
    ESCAPE.lastIndex = 0;
    for (let match = ESCAPE.exec(current.text); match !== null; match = ESCAPE.exec(current.text)) {
      const plain = unescapeOne(match[0]);
      if (plain !== match[0]) rewriter.replace(match.index, ESCAPE.lastIndex, plain);
    }
    const next = rewriter.finish();
    if (next === current) break;
    current = next;
  }
  return current;
}
