import { isKnown } from '../thesaurus.js';
import { latinTerm } from './latin-term.js';
import { partsOf, phrasesOf } from './latin-words.js';
import { PART_WEIGHT } from './term.js';
import { WEAK_WEIGHT, type TypedWord } from './typed-word.js';

const FILLER_WORDS = new Set(
  `a about add after all also an and any are as at be been before but by can could did do does for from get going had has
  have how i if in into is it its let like make me my need new no not of on or other our please set should so some
  than that the their them then there these they this to up us use used using vs want was way we were what when where
  which who why will with would you your`.split(/\s+/),
);
const LONGEST_PHRASE = 4;
const SHORTEST_PART = 3;

const isFiller = (word: string): boolean => FILLER_WORDS.has(word.toLowerCase()) || /^(?:\d{1,2}|[a-z])$/i.test(word);

/** `refreshToken` is also `refresh_token` and `refresh token`, and `sign in` is also `signin`. */
export function spellingsOfPhrase(words: readonly string[]): TypedWord['terms'] {
  const parts = words.flatMap((word) => partsOf(word).map(({ start, end }) => word.slice(start, end)));
  const apart = parts.length > 1 && !/\d/.test(parts.join('')) ? parts : words;
  return [latinTerm([words.join('-')]), latinTerm(apart)];
}

function wordsOfChain(chain: string): TypedWord[] {
  if (isFiller(chain)) return [{ terms: [latinTerm([chain])], entries: [], weight: WEAK_WEIGHT, weak: true }];
  const parts = partsOf(chain).map(({ start, end }) => chain.slice(start, end));
  const whole = {
    typed: chain,
    terms: spellingsOfPhrase([chain]),
    entries: [chain, parts.join(' ')],
    weight: 1,
    weak: false,
  };
  const unversioned = /^(\p{L}{3,})[\d.]+$/u.exec(chain)?.[1];
  // `GitHub` is not about `git`, nor `unit_price` about units, so a part only counts beside something else.
  const pieces = unversioned ? [unversioned] : parts.filter((part) => part !== chain && part.length >= SHORTEST_PART);
  const weight = unversioned || /[-_.]/.test(chain) ? PART_WEIGHT : WEAK_WEIGHT;
  const asPiece = (piece: string): TypedWord => ({
    terms: [latinTerm([piece])],
    entries: [piece],
    weight,
    weak: unversioned === undefined,
    derived: true,
  });
  return [whole, ...pieces.filter((piece) => !isFiller(piece)).map(asPiece)];
}

/** The phrases of the thesaurus, such as `dead letter queue`, that start with the first of these words. */
function phrasesAt(chains: readonly string[]): TypedWord[] {
  return chains.slice(1).flatMap((_, more) => {
    const words = chains.slice(0, more + 2);
    const entry = words.join(' ');
    if (isFiller(words[0]!) || !isKnown(entry)) return [];
    return { typed: entry, terms: spellingsOfPhrase(words), entries: [entry], weight: 1, weak: false, derived: true };
  });
}

/** The Latin words of a folded query. Another word for a phrase, as ログイン is for `sign in`, stands for each word of it. */
export function* latinWordsOf(query: string): Generator<TypedWord> {
  for (const chains of phrasesOf(query)) {
    const phrases = chains.map((_, at) => phrasesAt(chains.slice(at, at + LONGEST_PHRASE)));
    for (const [at, chain] of chains.entries()) {
      const [word, ...pieces] = wordsOfChain(chain) as [TypedWord, ...TypedWord[]];
      const around = phrases
        .slice(Math.max(0, at + 1 - LONGEST_PHRASE), at + 1)
        .reverse()
        .flatMap((each, back) =>
          each.flatMap(({ entries }) => entries).filter((entry) => entry.split(' ').length > back),
        );
      yield* [word.weak ? word : { ...word, entries: [...word.entries, ...around] }, ...pieces, ...phrases[at]!];
    }
  }
}
