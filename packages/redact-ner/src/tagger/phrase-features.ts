import { Script } from '../words/scripts.js';
import { positionIn, type SentenceView } from './sentence-view.js';
import { mix } from './hashing.js';
import { ANY_NAME, Listed, MEANING_SHIFT, ORDINARY, type Lexicon } from './lexicon.js';
import { Group, summaryOf } from './word-features.js';
import { isCommonKatakana } from '../vocabulary/vocabulary.js';

const Kind = { Name: 201, Common: 202, Meaning: 203, KatakanaRun: 204 } as const;
const MOST_WORDS = 6;
const LONG_PHRASE = 6;
const LONG_RUN = 9;
/** In a sentence with kanji, a name in hiragana is no longer, and a longer run is grammar. */
const LONGEST_HIRAGANA_NAME = 4;

/** Finds the features that come from looking up several words as one. */
export class PhraseReader {
  readonly #view: SentenceView;
  readonly #lexicon: Lexicon;

  constructor(view: SentenceView, lexicon: Lexicon) {
    this.#view = view;
    this.#lexicon = lexicon;
  }

  /** Whether each run of katakana is made of common words, however kuromoji has cut it. */
  describeKatakana(): void {
    const view = this.#view;
    for (let first = 0; first < view.count; first++) {
      if (view.at(first).script !== Script.Katakana) continue;
      let last = first;
      let run = view.at(first).surface;
      while (view.at(last + 1).script === Script.Katakana && view.spaced[last + 1] === 0)
        run += view.at(++last).surface;
      const kind = Number(isCommonKatakana(run)) * 2 + Number(last === first);
      for (let place = first; place <= last; place++) {
        view.add(place, Kind.KatakanaRun, kind, Math.min(run.length, LONG_RUN), Group.Lists);
      }
      first = last;
    }
  }

  /** Names and ordinary phrases in the lexicon are each matched leftmost and longest. */
  describePhrases(): void {
    const view = this.#view;
    let namesDone = 0;
    let commonDone = 0;
    for (let first = 0; first < view.count - 1; first++) {
      const opening = view.at(first);
      const isGrammar = !view.isNominal(opening);
      if (opening.script < Script.Digit || (isGrammar && opening.script !== Script.Hiragana)) continue;
      let { hash } = opening;
      let { length } = opening.surface;
      let nameLast = 0, nameEntry = 0, commonLast = 0, commonEntry = 0; // prettier-ignore
      for (let last = first + 1; last < first + MOST_WORDS; last++) {
        const word = view.at(last);
        // A joiner has no hash, and the lexicon ignores it.
        if (word.script === Script.Symbol && word.hash === 0) continue;
        length += word.surface.length;
        const mayBeKanaName = opening.script === Script.Hiragana && word.script === Script.Hiragana;
        const goesOn = mayBeKanaName && length <= LONGEST_HIRAGANA_NAME;
        if (word.script < Script.Digit || (!goesOn && (isGrammar || (word.isParticle && !view.isNominal(word))))) break;
        hash = (Math.imul(hash, word.shift) + word.hash) | 0;
        const entry = this.#lexicon.entryOfHash(hash);
        if (entry & ORDINARY) {
          commonLast = last;
          commonEntry = entry;
        }
        if (entry & ANY_NAME || (entry !== 0 && (entry & ORDINARY) === 0)) {
          nameLast = last;
          nameEntry = entry;
        }
      }
      if (nameLast >= namesDone && nameEntry !== 0) namesDone = this.#describe(Kind.Name, first, nameLast, nameEntry);
      if (commonLast >= commonDone && commonEntry !== 0)
        commonDone = this.#describe(Kind.Common, first, commonLast, commonEntry);
    }
  }

  /** Returns the place after the phrase. */
  #describe(kind: number, first: number, last: number, entry: number): number {
    const view = this.#view;
    let length = 0;
    for (let place = first; place <= last; place++) length += view.at(place).surface.length;
    const form = mix(view.at(first).shape, Math.min(length, LONG_PHRASE));
    const listed = summaryOf(entry) | (entry & (Listed.Capitalised | Listed.OtherName | Listed.Product));
    for (let place = first; place <= last; place++) {
      view.add(place, kind, form, listed, Group.Lists);
      view.add(place, Kind.Meaning, mix(kind, positionIn(place, first, last)), entry >>> MEANING_SHIFT, Group.Lists);
    }
    return last + 1;
  }
}
