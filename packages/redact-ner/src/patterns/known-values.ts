// A password or an account number is known by its label, but people go on to quote it without one.
import type { Span } from '@sumikeshi/text';
import { PhraseIndex } from '../words/phrase-index.js';
import { isAlphanumeric, phraseKey, scriptAt } from '../words/scripts.js';
import { looksRandom } from './credentials/secret-values.js';

const SHORTEST = 6;
const LONGEST = 512;
/** A login and its password are found as one span. */
const PART = /[\p{L}\p{N}][^\s/:`]*/gu;
const NUMBER = /^\d[\d-]*\d$/;
/** A limit or a price is far likelier to be meant by such a number. */
const ROUND = /000$/;

/** Whether a value was found only by its label, so that no pattern would find it where it stands alone. */
export function isKnownByLabel({ type, reason }: Pick<Span, 'type' | 'reason'>): boolean {
  return type === 'secret' || reason === 'labelled-id';
}

/** A password that is a word, such as `postgres`, would black out that word everywhere. */
function isDistinct(value: string): boolean {
  if (value.length < SHORTEST || value.length > LONGEST || /\s/.test(value)) return false;
  return NUMBER.test(value) ? !ROUND.test(value) : /\d{5}/.test(value) || looksRandom(value);
}

/** The values that are worth looking for elsewhere, among the spans that the patterns found in folded text. */
export function valuesIn(text: string, spans: readonly Span[]): { value: string; found: Span }[] {
  return spans.filter(isKnownByLabel).flatMap((found) => {
    const whole = text.slice(found.start, found.end);
    return [whole, ...(whole.match(PART) ?? [])].filter(isDistinct).map((value) => ({ value, found }));
  });
}

/** The credentials and labelled ids that have been seen, to be hidden wherever they stand. */
export class KnownValues {
  /** The index takes `1234-5678` and `12345678` for one phrase, so each phrase has its values by their length. */
  readonly #index = new PhraseIndex<ReadonlyMap<number, Span>>();
  readonly #byPhrase = new Map<string, Map<number, Span>>();

  /** Takes the spans that the patterns found in folded text. */
  learn(text: string, spans: readonly Span[]): void {
    for (const { value, found } of valuesIn(text, spans)) {
      const byLength = this.#byPhrase.get(phraseKey(value)) ?? new Map<number, Span>();
      this.#byPhrase.set(phraseKey(value), byLength);
      this.#index.add(value, byLength);
      if (found.type === 'secret' || !byLength.has(value.length)) byLength.set(value.length, found);
    }
  }

  findIn(text: string): Span[] {
    const isEdge = (at: number): boolean => !isAlphanumeric(scriptAt(text, at));
    return this.#index
      .findAnywhere(text, ({ start, end, value }) => value.has(end - start) && isEdge(start - 1) && isEdge(end))
      .map(({ start, end, value }) => {
        const found = value.get(end - start)!;
        return { ...found, start, end, reason: `known-${found.type}` };
      });
  }
}
