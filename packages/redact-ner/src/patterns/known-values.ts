// A password or an account number is known by its label, but people go on to quote it without one.
import type { Span } from '@sumikeshi/text';
import { PhraseIndex } from '../words/phrase-index.js';
import { isAlphanumeric, scriptAt } from '../words/scripts.js';
import { looksRandom } from './credentials/secret-values.js';

const SHORTEST = 6;
const LONGEST = 512;
/** A login and its password are found as one span. */
const PART = /[\p{L}\p{N}][^\s/:`]*/gu;
const NUMBER = /^\d[\d-]*\d$/;
/** A limit or a price is far likelier to be meant by such a number. */
const ROUND = /000$/;

/** What has no shape of its own, by which it could be found again. */
export function isKnownByLabel({ type, reason }: Pick<Span, 'type' | 'reason'>): boolean {
  return type === 'secret' || reason === 'labelled-id';
}

/** A password that is a word, such as `postgres`, would black out that word everywhere. */
function isDistinct(value: string): boolean {
  if (value.length < SHORTEST || value.length > LONGEST || /\s/.test(value)) return false;
  return NUMBER.test(value) ? !ROUND.test(value) : /\d{5}/.test(value) || looksRandom(value);
}

/** The credentials and labelled ids that have been seen, to be hidden wherever they stand. */
export class KnownValues {
  readonly #values = new PhraseIndex<{ readonly length: number; readonly found: Span }>();

  /** Takes the spans that the patterns found in folded text. */
  learn(text: string, spans: readonly Span[]): void {
    for (const found of spans) {
      if (!isKnownByLabel(found)) continue;
      const whole = text.slice(found.start, found.end);
      for (const value of [whole, ...(whole.match(PART) ?? [])].filter(isDistinct)) {
        this.#values.add(value, { length: value.length, found }, () => found.type === 'secret');
      }
    }
  }

  findIn(text: string): Span[] {
    const isEdge = (at: number): boolean => !isAlphanumeric(scriptAt(text, at));
    return this.#values
      .findAnywhere(text, ({ start, end, value }) => end - start === value.length && isEdge(start - 1) && isEdge(end))
      .map(({ start, end, value: { found } }) => ({ ...found, start, end, reason: `known-${found.type}` }));
  }
}
