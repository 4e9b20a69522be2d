// The features that come from looking up several words as one.
import { Group, Trait } from '../../src/tagger/dimensions';
import { ANY_NAME, Listed, MEANING_SHIFT, ORDINARY } from '../../src/tagger/listed';
import { entryOfHash, isCommonRun, summaryOf } from './host';
import { add, at, count, isNominal, isSpaced, mix, positionIn } from './sentence';

enum Kind {
  Name = 201,
  Common = 202,
  Meaning = 203,
  KatakanaRun = 204,
}

const MOST_WORDS = 6;
const LONG_PHRASE = 6;
const LONG_RUN = 9;
/** In a sentence with kanji, a name in hiragana is no longer, and a longer run is grammar. */
const LONGEST_HIRAGANA_NAME = 4;

/** The latest phrases' hashes and entries, since the lexicon is too large for the processor's cache. */
const RECENT_BITS = 14;
const recent = heap.alloc(8 << RECENT_BITS);

function entryOfPhrase(hash: i32): i32 {
  const slot = recent + (mix(hash, 0) >>> (32 - RECENT_BITS)) * 8;
  if (hash === 0 || load<i32>(slot) !== hash) {
    store<i32>(slot, hash);
    store<i32>(slot, entryOfHash(hash), 4);
  }
  return load<i32>(slot, 4);
}

function lengthOf(first: i32, last: i32): i32 {
  let length = 0;
  for (let place = first; place <= last; place++) length += at(place).length;
  return length;
}

/** Whether each run of katakana is made of common words, however kuromoji has cut it. */
export function describeKatakana(): void {
  for (let first = 0; first < count; first++) {
    if (!at(first).has(Trait.Katakana)) continue;
    let last = first;
    while (at(last + 1).has(Trait.Katakana) && !isSpaced(last + 1)) last++;
    const kind = i32(isCommonRun(first, last)) * 2 + i32(last === first);
    const length = min(lengthOf(first, last), LONG_RUN);
    for (let place = first; place <= last; place++) add(place, Kind.KatakanaRun, kind, length, Group.Lists);
    first = last;
  }
}

/** Names and ordinary phrases in the lexicon are each matched leftmost and longest. */
export function describePhrases(): void {
  let namesDone = 0;
  let commonDone = 0;
  for (let first = 0; first < count - 1; first++) {
    const opening = at(first);
    const isGrammar = !isNominal(opening);
    if (!opening.has(Trait.LetterOrDigit) || (isGrammar && !opening.has(Trait.Hiragana))) continue;
    let hash = opening.hash;
    let length: i32 = opening.length;
    let nameLast = 0, nameEntry = 0, commonLast = 0, commonEntry = 0; // prettier-ignore
    for (let last = first + 1; last < first + MOST_WORDS; last++) {
      const word = at(last);
      // A joiner has no hash, and the lexicon ignores it.
      if (word.has(Trait.Symbol) && word.hash === 0) continue;
      length += word.length;
      const goesOn = opening.has(Trait.Hiragana) && word.has(Trait.Hiragana) && length <= LONGEST_HIRAGANA_NAME;
      if (!word.has(Trait.LetterOrDigit)) break;
      if (!goesOn && (isGrammar || (word.has(Trait.Particle) && !isNominal(word)))) break;
      hash = hash * word.hashFactor + word.hash;
      const entry = entryOfPhrase(hash);
      if (entry & ORDINARY) {
        commonLast = last;
        commonEntry = entry;
      }
      if (entry & ANY_NAME || (entry !== 0 && (entry & ORDINARY) === 0)) {
        nameLast = last;
        nameEntry = entry;
      }
    }
    if (nameLast >= namesDone && nameEntry !== 0) namesDone = describePhrase(Kind.Name, first, nameLast, nameEntry);
    if (commonLast >= commonDone && commonEntry !== 0)
      commonDone = describePhrase(Kind.Common, first, commonLast, commonEntry);
  }
}

/** Returns the place after the phrase. */
function describePhrase(kind: i32, first: i32, last: i32, entry: i32): i32 {
  const form = mix(at(first).shape, min(lengthOf(first, last), LONG_PHRASE));
  const listed = summaryOf(entry) | (entry & (Listed.Capitalised | Listed.OtherName | Listed.Product));
  for (let place = first; place <= last; place++) {
    add(place, kind, form, listed, Group.Lists);
    add(place, Kind.Meaning, mix(kind, positionIn(place, first, last)), entry >>> MEANING_SHIFT, Group.Lists);
  }
  return last + 1;
}
