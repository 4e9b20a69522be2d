// The tagger reads one sentence at a time, so it may be certain of a name in one note and miss it in the next. It is
// too slow to read a whole project, so only the words that are about to be shown are looked up.
import { findMarkers } from '@sumikeshi/text';
import { Memo } from '../memo.js';
import { findingAt, isLikely, type Finding } from '../names/finding.js';
import type { NameParts } from '../names/name-finder.js';
import { ANY_NAME } from '../tagger/lexicon.js';
import { isPublic, Public } from '../vocabulary/vocabulary.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { isIdentifierStep } from '../words/scripts.js';
import { splitWords } from '../words/words.js';
import { windowAround } from './cue-windows.js';

const MOST_PLACES = 6;
const LONGEST_KANJI = 3;
const WORD = /[A-Za-z]{4,24}|[ァ-ヶー]{3,16}|[一-鿿々]{2,8}/g;
/** The words of an identifier in camel case. */
const PART = /(?<=[a-z])[A-Z][a-z]{3,23}|(?<![A-Za-z])[A-Za-z][a-z]{3,23}(?=[A-Z])/g;

function couldBeName(word: string, { lexicon, isOrdinary, isPlainPhrase }: WordLists): boolean {
  if (!/^[一-鿿]/.test(word)) return !isPlainPhrase(word) && (!isOrdinary(word) || /^[^a-z]/.test(word));
  if (word.length > LONGEST_KANJI || isPublic(Public.Word, word)) return false;
  return !isOrdinary(word) || (lexicon.entryOf(word) & ANY_NAME) !== 0;
}

/** What the tagger makes of a word in the other places where a project has it. */
export class SecondLook {
  readonly #textsWith: (word: string) => Iterable<string>;
  readonly #parts: NameParts;
  readonly #types = new Memo<string | undefined>();

  /** `textsWith` gives the project's folded texts that may have a word, in order. */
  constructor(textsWith: (word: string) => Iterable<string>, parts: NameParts) {
    this.#textsWith = textsWith;
    this.#parts = parts;
  }

  /** The words of a text that nothing in `settled` covers, and that are likely names elsewhere in the project. */
  findIn(text: string, settled: readonly Finding[]): Finding[] {
    return [...text.matchAll(WORD), ...text.matchAll(PART)].flatMap(({ 0: word, index: start }) => {
      const end = start + word.length;
      if (findingAt(settled, start, end) !== undefined) return [];
      const type = this.#types.get(word, () => this.#typeOf(word));
      return type === undefined ? [] : { start, end, type, reason: 'likely-elsewhere' };
    });
  }

  #placesOf(word: string): { text: string; at: number }[] {
    const places = [];
    for (const text of this.#textsWith(word)) {
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
        if (places.push({ text, at }) === MOST_PLACES) return places;
      }
    }
    return places;
  }

  #typeOf(word: string): string | undefined {
    if (!couldBeName(word, this.#parts.finder.lists)) return undefined;
    const likely: Finding[] = [];
    const places = this.#placesOf(word);
    for (const { text, at } of places) {
      if (!isIdentifierStep(text, at)) continue;
      const { text: window, start } = windowAround(text, at, at + word.length);
      const words = splitWords(window, this.#parts.tokenizer, findMarkers(window));
      const found = findingAt(this.#parts.finder.find(words), start);
      if (found?.start === start && found.end >= start + word.length && isLikely(found)) likely.push(found);
    }
    // One confident mistake among many sightings is not spread to the rest.
    return likely.length * 3 >= places.length ? likely[0]?.type : undefined;
  }
}
