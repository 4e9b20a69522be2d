// The server matches a sentence on its particles too, and gives only 100 records, mostly the newest. It looks for the
// records that have every word, and only when there are none for those that have any.
import { parseQuery, type Concept } from '../matching/query.js';
import { fieldsOf, wholeOf, type Field, type Passage } from '../ranking/passage.js';
import { alternativesOf, INFLECTS, isKnown, LEAST_FOR_A_HIT } from '../thesaurus.js';
import { RECORDS_PER_CALL } from './project-records.js';
import type { KeptRecord } from './records.js';

/** The server ignores any more. */
const MOST_WORDS = 24;
const MOST_WORDINGS = 5;
const MOST_ALTERNATIVES = 4;
/** In a full reply, a word that so few records have may have been crowded out by the others. */
const FEW_RECORDS = 10;
const LONGEST_SAMPLE = 5000;
/** No record has this word, so a query with it finds the records that have any of its other words. */
const ABSENT_WORD = 'zqxjkv';

const asQuery = (words: readonly string[]): string => [...new Set(words)].slice(0, MOST_WORDS).join(' ');

/** Blank if there are no words. */
export function anyOf(words: readonly string[]): string {
  return words.length === 0 ? '' : `${asQuery(words)} ${ABSENT_WORD}`;
}

/** The words that make a hit, of all the wordings or of one. */
function keyWordsOf(concepts: readonly Concept[], wording?: number): string[] {
  return concepts
    .filter(({ queries }) => queries.some((at) => at === (wording ?? at)))
    .flatMap(({ typed }) => typed ?? []);
}

/** One query for each wording, less the blank ones, which the server refuses. Wordings past the limit share the last. */
export function queriesFor(concepts: readonly Concept[], wordings: readonly string[]): string[] {
  const each = wordings.map((wording, at) => asQuery(keyWordsOf(concepts, at)) || wording.trim());
  const distinct = [...new Set(each)].filter((query) => query !== '');
  const rest = distinct.splice(MOST_WORDINGS - 1);
  return [...distinct, ...(rest.length > 1 ? [anyOf(rest)] : rest)];
}

/** The key words that the thesaurus knows, which a code, a password or a coined name is not. */
export function dictionaryWordsOf(concepts: readonly Concept[]): string {
  return asQuery(keyWordsOf(concepts).filter(isKnown));
}

/** Queries for the records that may say more about the names in a passage. The likelier names are in the first. */
export function queriesAbout(passage: Passage): string[] {
  const words = keyWordsOf(parseQuery([wholeOf(passage).slice(0, LONGEST_SAMPLE)]));
  return [words.filter((word) => !isKnown(word)), words.filter(isKnown)].map(anyOf).filter((query) => query !== '');
}

export function fieldsIn({ passages }: KeptRecord): Field[] {
  return passages.flatMap((passage) => fieldsOf(passage));
}

export function hasTypedWord(fields: readonly Field[], { wordings }: Concept): boolean {
  return wordings.some(({ term, typed }) => typed && fields.some(({ searched }) => term.find(searched).length > 0));
}

function closeAlternativesOf(word: string): string[] {
  return alternativesOf(word)
    .filter(({ word: other, likeness }) => likeness >= LEAST_FOR_A_HIT && !other.endsWith(INFLECTS))
    .map(({ word: other }) => other)
    .filter((other) => other.length > 1)
    .slice(0, MOST_ALTERNATIVES);
}

/** The words that these records lack or have too seldom, with others for the same things. Blank if there is no use. */
export function secondQuery(concepts: readonly Concept[], records: readonly KeptRecord[]): string {
  const isFull = records.length >= RECORDS_PER_CALL;
  const texts = records.map(fieldsIn);
  const words = concepts.flatMap((concept) => {
    const { typed, weak, queries } = concept;
    if (typed === undefined || weak) return [];
    const others = closeAlternativesOf(typed);
    if (others.length === 0 && !(isFull && queries.length > 0)) return [];
    const count = texts.filter((fields) => hasTypedWord(fields, concept)).length;
    return count < (isFull ? FEW_RECORDS : 1) ? [[typed, ...others]] : [];
  });
  // Each word's closest come first, so that the limit takes only the furthest.
  return anyOf(
    Array.from({ length: 1 + MOST_ALTERNATIVES }, (_, at) => words.flatMap((each) => each[at] ?? [])).flat(),
  );
}
