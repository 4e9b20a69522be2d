import { fold, type Range } from '@sumikeshi/text';
import { wantedIn } from '../matching/operators.js';
import { LONGEST_QUERY, parseQuery } from '../matching/query.js';
import { Searched } from '../matching/searched.js';
import { LEAST_FOR_A_HIT } from '../thesaurus.js';

const LATIN_OR_DIGIT = /[\p{Script=Latin}\d]/u;

/** A tag inside a Latin word would make each part of it read as a word, and a short one could be a listed name. */
function wholeWords(text: string, { start, end }: Range): Range {
  const isInWord = (at: number): boolean =>
    LATIN_OR_DIGIT.test(text.charAt(at - 1)) && LATIN_OR_DIGIT.test(text.charAt(at));
  while (isInWord(start)) start--;
  while (isInWord(end)) end++;
  return { start, end };
}

function union(ranges: readonly Range[]): Range[] {
  const joined: Range[] = [];
  for (const range of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last === undefined || range.start > last.end) joined.push(range);
    else joined[joined.length - 1] = { start: last.start, end: Math.max(last.end, range.end) };
  }
  return joined;
}

/**
 * Gives a function that finds the words which make a text a hit for these wordings of a query, synonyms and
 * inflections too. Its ranges are in order and do not overlap.
 */
export function matchFinder(queries: readonly string[]): (text: string) => Range[] {
  const terms = parseQuery([queries.map(wantedIn).join('\n').slice(0, LONGEST_QUERY)])
    .flatMap(({ weak, wordings }) => (weak ? [] : wordings))
    .flatMap(({ term, likeness }) => (likeness >= LEAST_FOR_A_HIT ? [term] : []));
  return (text) => {
    const folded = fold(text);
    const searched = new Searched(folded.text);
    const found = union(terms.flatMap((term) => term.find(searched))).map((range) => wholeWords(folded.text, range));
    return union(found.map(({ start, end }) => folded.sourceRange(start, end)));
  };
}
