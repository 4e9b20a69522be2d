// The sentence being tagged, and the way to give its words features.
import { LONGEST_SENTENCE, MOST_WORD_TYPES, REACH, Trait } from '../../src/tagger/dimensions';
import { record } from './host';
import { addToContext } from './network';

/** What the features need of a `WordType`. It is a plain record in memory, which nothing collects. */
@unmanaged
export class Word {
  traits: i32;
  identity: i32;
  grammar: i32;
  entry: i32;
  hash: i32;
  hashFactor: i32;
  shape: u8;
  length: u8;
  opens: i8;
  closes: i8;

  has(traits: i32): bool {
    return (this.traits & traits) !== 0;
  }
}

const wordsByType = heap.alloc(MOST_WORD_TYPES * offsetof<Word>());

/** The input: each word's type as an `i32`, with `REACH` edges on both sides of the sentence. */
export const types = heap.alloc((LONGEST_SENTENCE + 2 * REACH) * 4);
/** Also for each word: its length as an `i32`, a byte for its field, and a byte for whether a space is before it. */
export const lengths = heap.alloc(LONGEST_SENTENCE * 4);
export const fields = heap.alloc(LONGEST_SENTENCE);
export const spaced = heap.alloc(LONGEST_SENTENCE + 1);

export let count = 0;
/** The traits that any word of the sentence has. */
export let allTraits = 0;
let isRecording = false;

/** From now on, features go to the host and not to the network. */
export function startRecording(): void {
  isRecording = true;
}

export function defineType(
  type: i32,
  traits: i32,
  identity: i32,
  grammar: i32,
  entry: i32,
  hash: i32,
  hashFactor: i32,
  shape: u8,
  length: u8,
  opens: i8,
  closes: i8,
): void {
  const word = changetype<Word>(wordsByType + type * offsetof<Word>());
  word.traits = traits;
  word.identity = identity;
  word.grammar = grammar;
  word.entry = entry;
  word.hash = hash;
  word.hashFactor = hashFactor;
  word.shape = shape;
  word.length = length;
  word.opens = opens;
  word.closes = closes;
}

export function openSentence(words: i32): void {
  count = words;
  allTraits = 0;
  for (let place = 0; place < count; place++) allTraits |= at(place).traits;
  store<u8>(spaced, 0);
  store<u8>(spaced + count, 0);
}

/** The place may be up to `REACH` outside the sentence. */
export function at(place: i32): Word {
  return changetype<Word>(wordsByType + load<i32>(types + (REACH + place) * 4) * offsetof<Word>());
}

/** Whether a space stands between this word and the one before. */
export function isSpaced(place: i32): bool {
  return load<bool>(spaced + place);
}

/** In a sentence with no kanji, kuromoji's parts of speech for hiragana are guesses. */
export function isNominal(word: Word): bool {
  return word.has(allTraits & Trait.Kanji ? Trait.Nominal : Trait.Nominal | Trait.Hiragana);
}

/** 0 for a word that is alone, and then 1 to 3 for the first, a middle one and the last. */
export function positionIn(place: i32, first: i32, last: i32): i32 {
  if (place === first) return place === last ? 0 : 1;
  return place === last ? 3 : 2;
}

/** Combines two integers into one whose bits all depend on both. */
export function mix(first: i32, second: i32): i32 {
  let hash = (first ^ (first >>> 15)) * 0x85ebca6b + second;
  hash = (hash ^ (hash >>> 16)) * 0xc2b2ae35;
  return hash ^ (hash >>> 15);
}

export function add(place: i32, kind: i32, first: i32, second: i32, group: i32): void {
  const feature = mix(mix(first, kind), second);
  if (isRecording) record(place, feature, group);
  else addToContext(place, feature);
}
