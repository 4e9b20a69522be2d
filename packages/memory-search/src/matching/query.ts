import { REQUEST_FAULTS } from '@sumikeshi/messages';
import { fold, SumikeshiError } from '@sumikeshi/text';
import { alternativesOf, commonnessOf, INFLECTS } from '../thesaurus.js';
import { japaneseWordsOf } from './japanese-query.js';
import { inflectedTerm, japaneseTerm } from './japanese-terms.js';
import { latinWordsOf, spellingsOfPhrase } from './latin-query.js';
import { wantedIn } from './operators.js';
import type { Term } from './term.js';
import type { TypedWord } from './typed-word.js';

/** A term, and how far it means what was typed: 1 for the typed word itself. */
export interface Wording {
  readonly term: Term;
  readonly likeness: number;
  readonly typed: boolean;
}

/** One thing that a query asks about, in every wording. A text is scored by the best wording that it has. */
export interface Concept extends Pick<TypedWord, 'typed' | 'weight' | 'weak'> {
  readonly wordings: readonly Wording[];
  /** In software writing at large, from 0 to 1. */
  readonly commonness: number;
  /** Which of the queries it is a word of. A filler or a piece of a word is a word of none. */
  readonly queries: readonly number[];
}

export const LONGEST_QUERY = 10_000;
const MOST_WORDS = 128;

export function termsOf(word: string): readonly Term[] {
  if (word.endsWith(INFLECTS)) return [inflectedTerm(word.slice(0, -1))];
  return /^[ -~]+$/.test(word) ? spellingsOfPhrase(word.split(' ')) : [japaneseTerm(word)];
}

function wordingsOf({ terms, entries }: TypedWord): Wording[] {
  const others = entries.flatMap(alternativesOf).sort((a, b) => b.likeness - a.likeness);
  const all = [
    ...terms.map((term) => ({ term, likeness: 1, typed: true })),
    ...others.flatMap(({ word, likeness }) => termsOf(word).map((term) => ({ term, likeness, typed: false }))),
  ];
  const seen = new Set<string>();
  return all.filter(({ term: { id } }) => !seen.has(id) && seen.add(id));
}

/** The distinct words of one query. When it has only weak ones, they are all that was asked for, and so they count. */
function wordsOf(query: string): TypedWord[] {
  const { text } = fold(query);
  const all = [...latinWordsOf(text), ...japaneseWordsOf(text)];
  if (all.some(({ weak }) => !weak)) return all;
  if (all.length > 0) return all.map((word) => ({ ...word, weak: word.derived === true }));
  const hiragana = text.match(/[ぁ-ゖ]+/g) ?? [];
  return hiragana.map((run) => ({ terms: [japaneseTerm(run)], entries: [], weight: 1, weak: false }));
}

/** What to look for, given a query and any other wordings of it. */
export function parseQuery(queries: readonly string[]): Concept[] {
  if (queries.join('').length > LONGEST_QUERY) {
    throw SumikeshiError.of('query-too-long', REQUEST_FAULTS.queryTooLong(LONGEST_QUERY));
  }
  const all = queries.flatMap((query, at) => wordsOf(wantedIn(query)).map((word) => ({ word, at })));
  const distinct = new Map<string, { word: TypedWord; queries: number[] }>();
  all.sort((a, b) => Number(a.word.weak) - Number(b.word.weak) || b.word.weight - a.word.weight);
  for (const { word, at } of all) {
    const { id } = word.terms[0]!;
    if (distinct.size < MOST_WORDS && !distinct.has(id)) distinct.set(id, { word, queries: [] });
    if (!word.weak && !word.derived) distinct.get(id)?.queries.push(at);
  }
  return Array.from(distinct.values(), ({ word, queries: of }) => ({
    typed: word.typed,
    wordings: wordingsOf(word),
    commonness: word.weak ? 1 : Math.max(0, ...word.entries.map(commonnessOf)),
    weight: word.weight,
    weak: word.weak,
    queries: of,
  }));
}
