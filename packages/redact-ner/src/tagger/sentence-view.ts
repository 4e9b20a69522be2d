import { Script } from '../words/scripts.js';
import { gapBefore, type Words } from '../words/words.js';
import { LONGEST_SENTENCE, REACH } from './dimensions.js';
import { mix } from './hashing.js';
import type { Sentence } from './layout.js';
import { EDGE, type WordType, type WordTypes } from './word-types.js';

/** Takes a feature of the word at a place in the sentence. */
export type ContextSink = (place: number, feature: number, group: number) => void;

const Position = { Only: 0, First: 1, Middle: 2, Last: 3 } as const;

export function positionIn(place: number, first: number, last: number): number {
  if (place === first) return place === last ? Position.Only : Position.First;
  return place === last ? Position.Last : Position.Middle;
}

/** The sentence being described, as word types, and the way to give its words features. */
export class SentenceView {
  /** The word types, with `REACH` edges before and after. */
  readonly padded: WordType[] = Array.from({ length: LONGEST_SENTENCE + 2 * REACH }, () => EDGE);
  /** 1 for each word with a space before it. */
  readonly spaced = new Uint8Array(LONGEST_SENTENCE + 1);
  count = 0;
  /** A bit for each script in the sentence. */
  scripts = 0;
  readonly #types: WordTypes;
  readonly #sink: ContextSink;

  constructor(types: WordTypes, sink: ContextSink) {
    this.#types = types;
    this.#sink = sink;
  }

  moveTo(words: Words, { first, count }: Sentence): void {
    this.count = count;
    this.scripts = 0;
    for (let place = 0; place < count; place++) {
      const type = this.#types.typeOf(words, first + place);
      this.padded[REACH + place] = type;
      this.spaced[place] = place > 0 && gapBefore(words, first + place) > 0 ? 1 : 0;
      this.scripts |= 1 << type.script;
    }
    this.spaced[count] = 0;
    for (let edge = 0; edge < REACH; edge++) this.padded[REACH + count + edge] = EDGE;
  }

  at(place: number): WordType {
    return this.padded[REACH + place]!;
  }

  /** In a sentence with no kanji, kuromoji's parts of speech for hiragana are guesses. */
  isNominal({ nominal, script }: WordType): boolean {
    return nominal || (script === Script.Hiragana && (this.scripts & (1 << Script.Kanji)) === 0);
  }

  add(place: number, kind: number, first: number, second: number, group: number): void {
    this.#sink(place, mix(mix(first, kind), second), group);
  }
}
