// A word is hidden when the expected harm of showing it outweighs the cost of hiding it.
import { FOUND_NUMBERS, LABELS, LONGEST_SENTENCE, OUTSIDE, SCORED, Trait } from '../../src/tagger/dimensions';
import { potentials, probability, runChain, set } from './chain';
import { describeContext } from './context-features';
import { clearContext, readPotentials, scoreSentence } from './network';
import { at, isSpaced, lengths } from './sentence';

/** A label that scores less than this is ruled out, since no transition could outweigh it. */
const HOPELESS: f64 = -5;
const TYPES = SCORED / 2;
/** The harm of a leak, for each of `NAME_TYPES`. A place seldom tells who the client is. */
const HARM: StaticArray<f64> = [3, 1.5, 0.4];
/** Half a name gives the name away, so a word beside a likely name counts for this much more. */
const BESIDE_NAME: f64 = 2;
const LIKELY = 0.5;
/** Hiding a long word costs the reader more than hiding one of this length. */
const USUAL_LENGTH: f64 = 3;
const LATIN_LETTERS_A_CHARACTER: f64 = 3;

/** The output, as `f64`: for each name, the places of its first and last words, its type and its score. */
export const found = heap.alloc(LONGEST_SENTENCE * FOUND_NUMBERS * 8);
let names = 0;

function asFirst(place: i32, type: i32): f64 {
  return probability(place, 1 + 2 * type);
}

function asLater(place: i32, type: i32): f64 {
  return probability(place, 2 + 2 * type);
}

function probabilityOfType(place: i32, type: i32): f64 {
  return asFirst(place, type) + asLater(place, type);
}

/** Here and below, a place counts from the start of the stretch that the chain has run on. */
function weightedOdds(first: i32, count: i32, place: i32): f64 {
  const word = at(first + place);
  if (word.has(Trait.Masked)) return 0;
  let harm: f64 = 0;
  for (let type = 0; type < TYPES; type++) harm += HARM[type] * probabilityOfType(place, type);
  const afterName = place > 0 && probability(place - 1, OUTSIDE) < LIKELY;
  if (afterName || (place + 1 < count && probability(place + 1, OUTSIDE) < LIKELY)) harm *= BESIDE_NAME;
  const units = f64(load<i32>(lengths + (first + place) * 4));
  const length = word.has(Trait.Latin) ? units / LATIN_LETTERS_A_CHARACTER : units;
  return harm / (probability(place, OUTSIDE) * sqrt(max(1.0, length) / USUAL_LENGTH));
}

/** Whether a word more likely starts a name than goes on with one. */
function startsName(place: i32): bool {
  let balance: f64 = 0;
  for (let type = 0; type < TYPES; type++) balance += asFirst(place, type) - asLater(place, type);
  return balance > 0;
}

function likeliestType(place: i32): i32 {
  let best = 0;
  for (let type = 1; type < TYPES; type++)
    if (probabilityOfType(place, type) > probabilityOfType(place, best)) best = type;
  return best;
}

function collectNames(first: i32, count: i32, threshold: f64): void {
  for (let place = 0; place < count; place++) {
    if (weightedOdds(first, count, place) <= threshold) continue;
    const name = found + names++ * FOUND_NUMBERS * 8;
    store<f64>(name, first + place);
    let surest = place;
    for (; place + 1 < count && weightedOdds(first, count, place + 1) > threshold; place++) {
      const apart = isSpaced(first + place + 1) || at(first + place).has(Trait.Symbol);
      if (apart && startsName(place + 1)) break;
      if (probability(place + 1, OUTSIDE) < probability(surest, OUTSIDE)) surest = place + 1;
    }
    store<f64>(name, first + place, 8);
    store<f64>(name, likeliestType(surest), 16);
    store<f64>(name, max(0.0, 1 - probability(surest, OUTSIDE)), 24);
  }
}

/** Tags a sentence of `count` words, and returns how many names it has `found`. */
export function findNames(count: i32, threshold: f64): i32 {
  clearContext(count);
  describeContext(count);
  scoreSentence(count);
  names = 0;
  // Most words cannot be in a name, so the chain runs only on the stretches between them.
  for (let place = 0, length = 0; place <= count; place++) {
    if (place < count && readPotentials(place, HOPELESS, length)) {
      length++;
    } else if (length > 0) {
      // The step out of the stretch has a score too.
      if (place < count)
        for (let label = 0; label < LABELS; label++) set(potentials, length, label, f64(label === OUTSIDE));
      runChain(place < count ? length + 1 : length);
      collectNames(place - length, length, threshold);
      length = 0;
    }
  }
  return names;
}
