import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import { Script } from '../words/scripts.js';
import { gapBefore, type Words } from '../words/words.js';
import { mix } from './hashing.js';
import { LONGEST_SENTENCE, type Sentence } from './layout.js';
import { AFTER_NAME, ANY_NAME, Listed, MEANING_SHIFT, ORDINARY, type Lexicon } from './lexicon.js';
import { Group, REACH, summaryOf } from './word-features.js';
import { EDGE, Shape, type WordType, type WordTypes } from './word-types.js';

/** Takes a feature of the word at a place in the sentence. */
export type ContextSink = (place: number, feature: number, group: number) => void;

const Kind = {
  Surroundings: 101,
  PairBefore: 102,
  PairAfter: 103,
  TwoBefore: 104,
  TwoAfter: 105,
  Setting: 106,
  Field: 107,
  Head: 108,
  HeadEntry: 109,
  AfterCompound: 110,
  BeforeCompound: 111,
  Compound: 112,
  Ending: 113,
  NamePhrase: 114,
  CommonPhrase: 115,
  PhraseMeaning: 116,
  Honorific: 117,
  KatakanaRun: 118,
  BeforeBracket: 119,
  AfterBracket: 120,
} as const;

const Position = { Only: 0, First: 1, Middle: 2, Last: 3 } as const;
const LONGEST_PHRASE_WORDS = 6;
const LONG_PHRASE_UNITS = 6;
const HONORIFIC_REACH = 4;
const HONORIFICS = new Set(['さん', 'ちゃん', 'くん', '様', 'さま', '氏']);
const KANJI_AND_HIRAGANA = (1 << Script.Kanji) | (1 << Script.Hiragana);
const LONG_RUN = 9;
const OPENERS = '「『(["';
const CLOSERS = '」』)]"';

function positionIn(place: number, first: number, last: number): number {
  if (place === first) return place === last ? Position.Only : Position.First;
  return place === last ? Position.Last : Position.Middle;
}

function isCapitalised({ shape }: WordType): boolean {
  return shape >= Shape.Capitalised && shape <= Shape.UpperCamel;
}

/** Finds the features of a sentence's words that depend on more than one word. */
export class SentenceReader {
  /** The sentence's word types, with `REACH` edges before and after. */
  readonly padded: WordType[] = new Array<WordType>(LONGEST_SENTENCE + 2 * REACH).fill(EDGE);
  readonly #spaced = new Uint8Array(LONGEST_SENTENCE + 1);
  readonly #lexicon: Lexicon;
  readonly #types: WordTypes;
  readonly #sink: ContextSink;
  #count = 0;
  /** A bit for each script in the sentence. */
  #scripts = 0;

  constructor(lexicon: Lexicon, types: WordTypes, sink: ContextSink) {
    this.#lexicon = lexicon;
    this.#types = types;
    this.#sink = sink;
  }

  /** Fills `padded`, and reports the features. */
  read(words: Words, { first, count }: Sentence, fields: Uint8Array): void {
    this.#count = count;
    this.#scripts = 0;
    for (let place = 0; place < count; place++) {
      const type = this.#types.typeOf(words, first + place);
      this.padded[REACH + place] = type;
      this.#spaced[place] = place > 0 && gapBefore(words, first + place) > 0 ? 1 : 0;
      this.#scripts |= 1 << type.script;
    }
    this.#spaced[count] = 0;
    this.padded.fill(EDGE, REACH + count, count + 2 * REACH);
    this.#describeNeighbours(fields, first);
    this.#describeKatakana();
    this.#describeCompounds();
    this.#describePhrases();
  }

  #at(place: number): WordType {
    return this.padded[REACH + place]!;
  }

  #add(place: number, kind: number, first: number, second: number, group: number): void {
    this.#sink(place, mix(mix(first, kind), second), group);
  }

  #describeNeighbours(fields: Uint8Array, first: number): void {
    let inCode = false;
    let bracket = -1;
    let opening = 0;
    const language = this.#scripts & KANJI_AND_HIRAGANA;
    for (let place = 0; place < this.#count; place++) {
      const word = this.#at(place);
      const before = this.#at(place - 1);
      const after = this.#at(place + 1);
      const spacing = this.#spaced[place]! * 2 + this.#spaced[place + 1]!;
      const grammar = mix(mix(before.grammar, spacing), after.grammar);
      this.#add(place, Kind.Surroundings, grammar, word.grammar, Group.Form);
      this.#add(place, Kind.PairBefore, before.identity, word.identity, Group.Identity);
      this.#add(place, Kind.PairAfter, word.identity, after.identity, Group.Identity);
      if (word.script === Script.Symbol) {
        if (word.surface === '`') inCode = !inCode;
        else if (bracket >= 0 && word.surface === CLOSERS[bracket]) {
          this.#describeBracketed(opening, place);
          bracket = -1;
        } else if (OPENERS.includes(word.surface)) {
          bracket = OPENERS.indexOf(word.surface);
          opening = place;
        }
        continue;
      }
      if (word.script === Script.Hiragana) this.#describeHonorific(place);
      const field = fields[first + place]!;
      if (field !== 0) this.#add(place, Kind.Field, field, word.nominal ? word.shape : 0, Group.Form);
      if (!this.#isNominal(word)) continue;
      this.#add(place, Kind.TwoBefore, this.#at(place - 2).identity, before.identity, Group.Form);
      this.#add(place, Kind.TwoAfter, after.identity, this.#at(place + 2).identity, Group.Form);
      const setting = mix(inCode ? OPENERS.length : bracket, spacing + language);
      this.#add(place, Kind.Setting, setting, word.shape, Group.Form);
    }
  }

  /** In a line with no kanji, kuromoji's parts of speech for hiragana are guesses. */
  #isNominal({ nominal, script }: WordType): boolean {
    return nominal || (script === Script.Hiragana && (this.#scripts & (1 << Script.Kanji)) === 0);
  }

  /** What introduces a short quotation and what follows it, as in 運営会社「…」が. */
  #describeBracketed(opening: number, closing: number): void {
    if (closing - opening > LONGEST_PHRASE_WORDS) return;
    const bracket = this.#at(opening).identity;
    const before = this.#at(opening - 1);
    for (let place = opening + 1; place < closing; place++) {
      this.#add(place, Kind.BeforeBracket, bracket, before.identity, Group.Form);
      this.#add(place, Kind.BeforeBracket, bracket, mix(before.grammar, before.entry >>> MEANING_SHIFT), Group.Form);
      this.#add(place, Kind.AfterBracket, this.#at(closing + 1).identity, this.#at(closing + 2).identity, Group.Form);
    }
  }

  /** Whether each run of katakana is made of common words, however kuromoji has cut it. */
  #describeKatakana(): void {
    for (let first = 0; first < this.#count; first++) {
      if (this.#at(first).script !== Script.Katakana) continue;
      let last = first;
      let run = this.#at(first).surface;
      while (this.#at(last + 1).script === Script.Katakana && this.#spaced[last + 1] === 0)
        run += this.#at(++last).surface;
      const isCommon = last === first ? this.#at(first).commonKatakana : isCommonKatakana(run);
      const kind = Number(isCommon) * 2 + Number(last === first);
      for (let place = first; place <= last; place++) {
        this.#add(place, Kind.KatakanaRun, kind, Math.min(run.length, LONG_RUN), Group.Lists);
      }
      first = last;
    }
  }

  /** kuromoji cuts a name in hiragana into scraps of grammar, so its honorific may be several words away. */
  #describeHonorific(place: number): void {
    let length = 0;
    for (let next = place; next < place + HONORIFIC_REACH && this.#at(next).script === Script.Hiragana; next++) {
      length += this.#at(next).surface.length;
      const following = this.#at(next + 1);
      if ((following.entry & Listed.AfterPerson) === 0 || !HONORIFICS.has(following.surface)) continue;
      return this.#add(
        place,
        Kind.Honorific,
        length,
        Number(this.#at(place - 1).script === Script.Hiragana),
        Group.Form,
      );
    }
  }

  /** Whether the word at a place goes on with the compound of the word before it. */
  #continuesCompound(place: number): boolean {
    const word = this.#at(place);
    if (!this.#isNominal(word)) return false;
    return this.#spaced[place] === 0 || (isCapitalised(word) && isCapitalised(this.#at(place - 1)));
  }

  #describeCompounds(): void {
    for (let first = 0; first < this.#count; first++) {
      if (!this.#isNominal(this.#at(first))) continue;
      let last = first;
      while (this.#continuesCompound(last + 1)) last++;
      if (last > first) this.#describeCompound(first, last);
      first = last;
    }
  }

  #describeCompound(first: number, last: number): void {
    const head = this.#at(last);
    const opening = this.#at(first);
    const openingKind = mix(opening.grammar, summaryOf(opening.entry));
    let ending = EDGE;
    for (let place = last; place >= first; place--) {
      const word = this.#at(place);
      const position = positionIn(place, first, last);
      this.#add(place, Kind.Compound, openingKind, position, Group.Lists);
      if (place < last) {
        this.#add(place, Kind.Head, head.identity, 0, Group.Form);
        this.#add(place, Kind.HeadEntry, head.entry >>> MEANING_SHIFT, head.entry & AFTER_NAME, Group.Lists);
        this.#add(place, Kind.AfterCompound, this.#at(last + 1).identity, 0, Group.Form);
      }
      if (place > first) this.#add(place, Kind.BeforeCompound, this.#at(first - 1).identity, 0, Group.Form);
      // The word that ends a name need not end the compound: 青葉|総合|病院|様|向け.
      if (ending !== EDGE) this.#add(place, Kind.Ending, ending.identity, 0, Group.Form);
      if (word.entry & AFTER_NAME) ending = word;
    }
  }

  /** Looks up every run of a few words. Names and ordinary phrases are each matched leftmost and longest. */
  #describePhrases(): void {
    let namesDone = 0;
    let commonDone = 0;
    for (let first = 0; first < this.#count - 1; first++) {
      const opening = this.#at(first);
      if (opening.script < Script.Digit) continue;
      let { hash } = opening;
      let [nameLast, nameEntry, commonLast, commonEntry] = [0, 0, 0, 0];
      for (let last = first + 1; last < first + LONGEST_PHRASE_WORDS; last++) {
        const word = this.#at(last);
        const isJoiner = word.script === Script.Symbol && word.hash === 0;
        if (isJoiner) continue;
        if (word.script < Script.Digit) break;
        // Grammar after a noun ends it; only a name in hiragana is made of grammar.
        if (!opening.nominal && opening.script === Script.Hiragana && word.script !== Script.Hiragana) break;
        hash = (Math.imul(hash, word.shift) + word.hash) | 0;
        const entry = this.#lexicon.entryOfHash(hash);
        if (entry & ORDINARY) [commonLast, commonEntry] = [last, entry];
        if (entry & ANY_NAME || (entry !== 0 && (entry & ORDINARY) === 0)) [nameLast, nameEntry] = [last, entry];
      }
      if (nameLast >= namesDone && nameEntry !== 0) {
        this.#describePhrase(Kind.NamePhrase, first, nameLast, nameEntry);
        namesDone = nameLast + 1;
      }
      if (commonLast >= commonDone && commonEntry !== 0) {
        this.#describePhrase(Kind.CommonPhrase, first, commonLast, commonEntry);
        commonDone = commonLast + 1;
      }
    }
  }

  #describePhrase(kind: number, first: number, last: number, entry: number): void {
    let length = 0;
    for (let place = first; place <= last; place++) length += this.#at(place).surface.length;
    const form = mix(this.#at(first).shape, Math.min(length, LONG_PHRASE_UNITS));
    const listed = summaryOf(entry) | (entry & (Listed.Capitalised | Listed.OtherName | Listed.Product));
    for (let place = first; place <= last; place++) {
      this.#add(place, kind, form, listed, Group.Lists);
      const position = mix(kind, positionIn(place, first, last));
      this.#add(place, Kind.PhraseMeaning, position, entry >>> MEANING_SHIFT, Group.Lists);
    }
  }
}
