import { Group, NO_BRACKET, Trait } from '../../src/tagger/dimensions';
import { AFTER_NAME, MEANING_SHIFT } from '../../src/tagger/listed';
import { summaryOf } from './host';
import { describeKatakana, describePhrases } from './phrase-features';
import { add, allTraits, at, count, fields, isNominal, isSpaced, mix, openSentence, positionIn } from './sentence';

enum Kind {
  Surroundings = 101,
  PairBefore = 102,
  PairAfter = 103,
  TwoBefore = 104,
  TwoAfter = 105,
  Setting = 106,
  Field = 107,
  Head = 108,
  HeadEntry = 109,
  AfterCompound = 110,
  BeforeCompound = 111,
  Compound = 112,
  Ending = 113,
  Honorific = 114,
  BeforeBracket = 115,
  AfterBracket = 116,
}

const HONORIFIC_REACH = 4;
/** The number after the brackets' own. */
const IN_CODE = 5;
const MOST_BRACKETED_WORDS = 6;

/** kuromoji cuts a name in hiragana into scraps of grammar, so its honorific may be several words away. */
function describeKanaBefore(honorific: i32): void {
  let length = 0;
  for (let place = honorific - 1; place >= honorific - HONORIFIC_REACH; place--) {
    if (!at(place).has(Trait.Hiragana)) return;
    length += at(place).length;
    add(place, Kind.Honorific, length, i32(at(place - 1).has(Trait.Hiragana)), Group.Form);
  }
}

/** What introduces a short quotation and what follows it, as in 運営会社「…」が. */
function describeBracketed(opening: i32, closing: i32): void {
  if (closing - opening > MOST_BRACKETED_WORDS) return;
  const bracket = at(opening).identity;
  const before = at(opening - 1);
  for (let place = opening + 1; place < closing; place++) {
    add(place, Kind.BeforeBracket, bracket, before.identity, Group.Form);
    add(place, Kind.BeforeBracket, bracket, mix(before.grammar, before.entry >>> MEANING_SHIFT), Group.Form);
    add(place, Kind.AfterBracket, at(closing + 1).identity, at(closing + 2).identity, Group.Form);
  }
}

/** `enclosure` tells the brackets or backticks that the word stands in. */
function describeNeighbours(place: i32, enclosure: i32): void {
  const field = load<u8>(fields + place);
  const word = at(place);
  const before = at(place - 1);
  const after = at(place + 1);
  const spacing = i32(isSpaced(place)) * 2 + i32(isSpaced(place + 1));
  add(place, Kind.Surroundings, mix(mix(before.grammar, spacing), after.grammar), word.grammar, Group.Form);
  if (word.has(Trait.Symbol)) return;
  if (word.has(Trait.Honorific)) describeKanaBefore(place);
  if (field !== 0) add(place, Kind.Field, field, word.has(Trait.Nominal) ? word.shape : 0, Group.Form);
  // Half of all words are grammar, and their neighbours' features say enough about them.
  if (!isNominal(word)) return;
  add(place, Kind.PairBefore, before.identity, word.identity, Group.Identity);
  add(place, Kind.PairAfter, word.identity, after.identity, Group.Identity);
  add(place, Kind.TwoBefore, at(place - 2).identity, before.identity, Group.Form);
  add(place, Kind.TwoAfter, after.identity, at(place + 2).identity, Group.Form);
  const scripts = allTraits & (Trait.Kanji | Trait.Hiragana);
  add(place, Kind.Setting, mix(enclosure, spacing + scripts), word.shape, Group.Form);
}

function describeEachWord(): void {
  let inCode = false;
  let bracket = NO_BRACKET;
  let opening = 0;
  for (let place = 0; place < count; place++) {
    describeNeighbours(place, inCode ? IN_CODE : bracket);
    const word = at(place);
    if (word.has(Trait.Backtick)) {
      inCode = !inCode;
    } else if (bracket !== NO_BRACKET && word.closes === bracket) {
      describeBracketed(opening, place);
      bracket = NO_BRACKET;
    } else if (word.opens !== NO_BRACKET) {
      bracket = word.opens;
      opening = place;
    }
  }
}

function describeCompound(first: i32, last: i32): void {
  const head = at(last);
  const opening = at(first);
  const openingKind = mix(opening.grammar, summaryOf(opening.entry));
  let ending = 0;
  for (let place = last; place >= first; place--) {
    add(place, Kind.Compound, openingKind, positionIn(place, first, last), Group.Lists);
    if (place < last) {
      add(place, Kind.Head, head.identity, 0, Group.Form);
      add(place, Kind.HeadEntry, head.entry >>> MEANING_SHIFT, head.entry & AFTER_NAME, Group.Lists);
      add(place, Kind.AfterCompound, at(last + 1).identity, 0, Group.Form);
    }
    if (place > first) add(place, Kind.BeforeCompound, at(first - 1).identity, 0, Group.Form);
    // The word that ends a name need not end the compound: 青葉|総合|病院|様|向け.
    if (ending > place) add(place, Kind.Ending, at(ending).identity, 0, Group.Form);
    if (at(place).entry & AFTER_NAME) ending = place;
  }
}

/** Whether the word at a place goes on with the compound of the word before it. */
function continuesCompound(place: i32): bool {
  const word = at(place);
  return isNominal(word) && (!isSpaced(place) || (word.has(Trait.Capitalised) && at(place - 1).has(Trait.Capitalised)));
}

function describeCompounds(): void {
  for (let first = 0; first < count; first++) {
    if (!isNominal(at(first))) continue;
    let last = first;
    while (continuesCompound(last + 1)) last++;
    if (last > first) describeCompound(first, last);
    first = last;
  }
}

/** Adds the features that depend on more than one word, for a sentence of this many. */
export function describeContext(words: i32): void {
  openSentence(words);
  describeEachWord();
  describeCompounds();
  describeKatakana();
  describePhrases();
}
