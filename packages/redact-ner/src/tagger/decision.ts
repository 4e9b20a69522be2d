import type { Finding } from '../names/finding.js';
import { Script } from '../words/scripts.js';
import { gapBefore, type Words } from '../words/words.js';
import { firstLabel, NAME_TYPES, OUTSIDE, type Chain } from './chain.js';
import type { Sentence } from './layout.js';

// A word is hidden when the expected harm of showing it outweighs the cost of hiding it.

/** The least weighted odds of being in a name at which a word is hidden. It is low: a leak is the worse fault. */
export const THRESHOLD = 0.36;
/** The harm of a leak, for each of `NAME_TYPES`. A place seldom tells who the client is. */
const HARM = [3, 1.5, 0.4];
/** Half a name gives the name away, so a word beside a likely name counts for this much more. */
const BESIDE_NAME = 2;
const LIKELY = 0.5;
/** Hiding a long word costs the reader more than hiding one of this length. */
const USUAL_LENGTH = 3;
const LATIN_LETTERS_A_CHARACTER = 3;

function probabilityOfType(chain: Chain, place: number, type: number): number {
  return chain.probability(place, firstLabel(type)) + chain.probability(place, firstLabel(type) + 1);
}

function weightedOdds(chain: Chain, words: Words, { first, count }: Sentence, place: number): number {
  const index = first + place;
  const script = words.scripts[index];
  if (script === Script.Masked) return 0;
  let harm = 0;
  for (let type = 0; type < NAME_TYPES.length; type++) harm += HARM[type]! * probabilityOfType(chain, place, type);
  const afterName = place > 0 && chain.probability(place - 1, OUTSIDE) < LIKELY;
  if (afterName || (place + 1 < count && chain.probability(place + 1, OUTSIDE) < LIKELY)) harm *= BESIDE_NAME;
  const length =
    (words.ends[index]! - words.starts[index]!) / (script === Script.Latin ? LATIN_LETTERS_A_CHARACTER : 1);
  return harm / (chain.probability(place, OUTSIDE) * Math.sqrt(Math.max(1, length) / USUAL_LENGTH));
}

/** Whether a word more likely starts a name than goes on with one. */
function startsName(chain: Chain, place: number): boolean {
  let balance = 0;
  for (let type = 0; type < NAME_TYPES.length; type++) {
    balance += chain.probability(place, firstLabel(type)) - chain.probability(place, firstLabel(type) + 1);
  }
  return balance > 0;
}

function likeliestType(chain: Chain, place: number): string {
  const chances = NAME_TYPES.map((_, type) => probabilityOfType(chain, place, type));
  return NAME_TYPES[chances.indexOf(Math.max(...chances))]!;
}

/** Adds the names of the sentence that `chain` has just run on to `findings`. */
export function collectNames(
  chain: Chain,
  words: Words,
  sentence: Sentence,
  threshold: number,
  findings: Finding[],
): void {
  const { first, count } = sentence;
  for (let place = 0; place < count; place++) {
    if (weightedOdds(chain, words, sentence, place) <= threshold) continue;
    const start = words.starts[first + place]!;
    let surest = place;
    for (; place + 1 < count && weightedOdds(chain, words, sentence, place + 1) > threshold; place++) {
      const apart = gapBefore(words, first + place + 1) > 0 || words.scripts[first + place] === Script.Symbol;
      if (apart && startsName(chain, place + 1)) break;
      if (chain.probability(place + 1, OUTSIDE) < chain.probability(surest, OUTSIDE)) surest = place + 1;
    }
    const score = Math.max(0, 1 - chain.probability(surest, OUTSIDE));
    findings.push({
      start,
      end: words.ends[first + place]!,
      type: likeliestType(chain, surest),
      reason: 'tagger',
      score,
    });
  }
}
