import { Script } from '../words/scripts.js';
import { gapBefore, type Words } from '../words/words.js';
import { mix } from './hashing.js';
import { EDGE, type WordType } from './word-types.js';

/** Takes a feature of the word at a place in the sentence. */
export type ContextSink = (place: number, feature: number, group: number) => void;

const Position = { Only: 0, First: 1, Middle: 2, Last: 3 } as const;

export function positionIn(place: number, first: number, last: number): number {
  if (place === first) return place === last ? Position.Only : Position.First;
  return place === last ? Position.Last : Position.Middle;
}

/** The sentence being described, as word types, and the way to give its words features. */
export class SentenceView {
  /** A bit for each script in the sentence. */
  readonly scripts: number;
  readonly count: number;

  constructor(
    private readonly words: Words,
    private readonly fields: Uint8Array,
    private readonly first: number,
    private readonly types: readonly WordType[],
    private readonly sink: ContextSink,
  ) {
    this.count = types.length;
    this.scripts = types.reduce((bits, { script }) => bits | (1 << script), 0);
  }

  at(place: number): WordType {
    return place >= 0 && place < this.count ? this.types[place]! : EDGE;
  }

  /** The word's entry in the `Layout`'s `fields`. */
  fieldAt(place: number): number {
    return this.fields[this.first + place]!;
  }

  /** Whether a space stands between this word and the one before. */
  isSpaced(place: number): boolean {
    return place > 0 && place < this.count && gapBefore(this.words, this.first + place) > 0;
  }

  /** In a sentence with no kanji, kuromoji's parts of speech for hiragana are guesses. */
  isNominal({ nominal, script }: WordType): boolean {
    return nominal || (script === Script.Hiragana && (this.scripts & (1 << Script.Kanji)) === 0);
  }

  add(place: number, kind: number, first: number, second: number, group: number): void {
    this.sink(place, mix(mix(first, kind), second), group);
  }
}
