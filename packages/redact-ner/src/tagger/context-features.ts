import { Script } from '../words/scripts.js';
import { mix } from './hashing.js';
import { AFTER_NAME, Listed, MEANING_SHIFT, type Lexicon } from './lexicon.js';
import { describeKatakana, describePhrases } from './phrase-features.js';
import { positionIn, type SentenceView } from './sentence-view.js';
import { Group, summaryOf } from './word-features.js';
import { EDGE, Shape, type WordType } from './word-types.js';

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
  Honorific: 114,
  BeforeBracket: 115,
  AfterBracket: 116,
} as const;

const HONORIFIC_REACH = 4;
const HONORIFICS = new Set(['さん', 'ちゃん', 'くん', '様', 'さま', '氏']);
const KANJI_AND_HIRAGANA = (1 << Script.Kanji) | (1 << Script.Hiragana);
const OPENERS = ['「', '『', '(', '[', '"'];
const CLOSERS = ['」', '』', ')', ']', '"'];
const NO_BRACKET = -1;
const MOST_BRACKETED_WORDS = 6;

function isCapitalised({ shape }: WordType): boolean {
  return shape >= Shape.Capitalised && shape <= Shape.UpperCamel;
}

/** kuromoji cuts a name in hiragana into scraps of grammar, so its honorific may be several words away. */
function describeKanaBefore(view: SentenceView, honorific: number): void {
  let length = 0;
  for (let place = honorific - 1; place >= honorific - HONORIFIC_REACH; place--) {
    if (view.at(place).script !== Script.Hiragana) return;
    length += view.at(place).surface.length;
    view.add(place, Kind.Honorific, length, Number(view.at(place - 1).script === Script.Hiragana), Group.Form);
  }
}

/** What introduces a short quotation and what follows it, as in 運営会社「…」が. */
function describeBracketed(view: SentenceView, opening: number, closing: number): void {
  if (closing - opening > MOST_BRACKETED_WORDS) return;
  const bracket = view.at(opening).identity;
  const before = view.at(opening - 1);
  for (let place = opening + 1; place < closing; place++) {
    view.add(place, Kind.BeforeBracket, bracket, before.identity, Group.Form);
    view.add(place, Kind.BeforeBracket, bracket, mix(before.grammar, before.entry >>> MEANING_SHIFT), Group.Form);
    view.add(place, Kind.AfterBracket, view.at(closing + 1).identity, view.at(closing + 2).identity, Group.Form);
  }
}

/** `enclosure` tells the brackets or backticks that the word stands in. */
function describeNeighbours(view: SentenceView, place: number, enclosure: number): void {
  const field = view.fieldAt(place);
  const word = view.at(place);
  const before = view.at(place - 1);
  const after = view.at(place + 1);
  const spacing = Number(view.isSpaced(place)) * 2 + Number(view.isSpaced(place + 1));
  view.add(place, Kind.Surroundings, mix(mix(before.grammar, spacing), after.grammar), word.grammar, Group.Form);
  if (word.script === Script.Symbol) return;
  if (word.entry & Listed.AfterPerson && HONORIFICS.has(word.surface)) describeKanaBefore(view, place);
  if (field !== 0) view.add(place, Kind.Field, field, word.nominal ? word.shape : 0, Group.Form);
  // Half of all words are grammar, and their neighbours' features say enough about them.
  if (!view.isNominal(word)) return;
  view.add(place, Kind.PairBefore, before.identity, word.identity, Group.Identity);
  view.add(place, Kind.PairAfter, word.identity, after.identity, Group.Identity);
  view.add(place, Kind.TwoBefore, view.at(place - 2).identity, before.identity, Group.Form);
  view.add(place, Kind.TwoAfter, after.identity, view.at(place + 2).identity, Group.Form);
  view.add(place, Kind.Setting, mix(enclosure, spacing + (view.scripts & KANJI_AND_HIRAGANA)), word.shape, Group.Form);
}

function describeEachWord(view: SentenceView): void {
  let inCode = false;
  let bracket = NO_BRACKET;
  let opening = 0;
  for (let place = 0; place < view.count; place++) {
    describeNeighbours(view, place, inCode ? OPENERS.length : bracket);
    const { script, surface } = view.at(place);
    if (script !== Script.Symbol) continue;
    if (surface === '`') {
      inCode = !inCode;
    } else if (bracket !== NO_BRACKET && surface === CLOSERS[bracket]) {
      describeBracketed(view, opening, place);
      bracket = NO_BRACKET;
    } else if (OPENERS.includes(surface)) {
      bracket = OPENERS.indexOf(surface);
      opening = place;
    }
  }
}

function describeCompound(view: SentenceView, first: number, last: number): void {
  const head = view.at(last);
  const opening = view.at(first);
  const openingKind = mix(opening.grammar, summaryOf(opening.entry));
  let ending = EDGE;
  for (let place = last; place >= first; place--) {
    view.add(place, Kind.Compound, openingKind, positionIn(place, first, last), Group.Lists);
    if (place < last) {
      view.add(place, Kind.Head, head.identity, 0, Group.Form);
      view.add(place, Kind.HeadEntry, head.entry >>> MEANING_SHIFT, head.entry & AFTER_NAME, Group.Lists);
      view.add(place, Kind.AfterCompound, view.at(last + 1).identity, 0, Group.Form);
    }
    if (place > first) view.add(place, Kind.BeforeCompound, view.at(first - 1).identity, 0, Group.Form);
    // The word that ends a name need not end the compound: 青葉|総合|病院|様|向け.
    if (ending !== EDGE) view.add(place, Kind.Ending, ending.identity, 0, Group.Form);
    if (view.at(place).entry & AFTER_NAME) ending = view.at(place);
  }
}

/** Whether the word at a place goes on with the compound of the word before it. */
function continuesCompound(view: SentenceView, place: number): boolean {
  const word = view.at(place);
  return view.isNominal(word) && (!view.isSpaced(place) || (isCapitalised(word) && isCapitalised(view.at(place - 1))));
}

function describeCompounds(view: SentenceView): void {
  for (let first = 0; first < view.count; first++) {
    if (!view.isNominal(view.at(first))) continue;
    let last = first;
    while (continuesCompound(view, last + 1)) last++;
    if (last > first) describeCompound(view, first, last);
    first = last;
  }
}

/** Reports the features that depend on more than one word. */
export function describeContext(view: SentenceView, lexicon: Lexicon): void {
  describeEachWord(view);
  describeCompounds(view);
  describeKatakana(view);
  describePhrases(view, lexicon);
}
