// The features that come from looking up several words as one.
import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import { Script } from '../words/scripts.js';
import { extendHash, mix } from './hashing.js';
import { ANY_NAME, Listed, MEANING_SHIFT, ORDINARY, type Lexicon } from './lexicon.js';
import { positionIn, type SentenceView } from './sentence-view.js';
import { Group, summaryOf } from './word-features.js';

const Kind = { Name: 201, Common: 202, Meaning: 203, KatakanaRun: 204 } as const;
const MOST_WORDS = 6;
const LONG_PHRASE = 6;
const LONG_RUN = 9;
/** In a sentence with kanji, a name in hiragana is no longer, and a longer run is grammar. */
const LONGEST_HIRAGANA_NAME = 4;

/** Whether each run of katakana is made of common words, however kuromoji has cut it. */
export function describeKatakana(view: SentenceView): void {
  for (let first = 0; first < view.count; first++) {
    if (view.at(first).script !== Script.Katakana) continue;
    let last = first;
    let run = view.at(first).surface;
    while (view.at(last + 1).script === Script.Katakana && !view.isSpaced(last + 1)) run += view.at(++last).surface;
    const kind = Number(isCommonKatakana(run)) * 2 + Number(last === first);
    for (let place = first; place <= last; place++) {
      view.add(place, Kind.KatakanaRun, kind, Math.min(run.length, LONG_RUN), Group.Lists);
    }
    first = last;
  }
}

/** Names and ordinary phrases in the lexicon are each matched leftmost and longest. */
export function describePhrases(view: SentenceView, lexicon: Lexicon): void {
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
      hash = extendHash(hash, word.surface);
      const entry = lexicon.entryOfHash(hash);
      if (entry & ORDINARY) {
        commonLast = last;
        commonEntry = entry;
      }
      if (entry & ANY_NAME || (entry !== 0 && (entry & ORDINARY) === 0)) {
        nameLast = last;
        nameEntry = entry;
      }
    }
    if (nameLast >= namesDone && nameEntry !== 0)
      namesDone = describePhrase(view, Kind.Name, first, nameLast, nameEntry);
    if (commonLast >= commonDone && commonEntry !== 0)
      commonDone = describePhrase(view, Kind.Common, first, commonLast, commonEntry);
  }
}

/** Returns the place after the phrase. */
function describePhrase(view: SentenceView, kind: number, first: number, last: number, entry: number): number {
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
