import { wantedIn } from '../matching/operators.js';
import type { Concept } from '../matching/query.js';
import type { ReadRequest } from '../source.js';
import { attempt } from './failures.js';
import { dictionaryWordsOf, fieldsIn, hasTypedWord, queriesFor, secondQuery } from './key-words.js';
import type { ProjectRecords, Question } from './project-records.js';
import { WARNINGS } from './warnings.js';

type Period = Pick<Question, 'since' | 'until'>;

/** It brings only the server's neighbours. */
const NO_SUBJECT = 'sumikeshi';

/** Whether the server matched a long record on words that are not in the part that it sent. */
async function matchedPastCut(records: ProjectRecords, concepts: readonly Concept[], period: Period): Promise<boolean> {
  const unexplained = records.all.filter((record) => {
    const fields = record.isCut ? fieldsIn(record) : undefined;
    return fields !== undefined && !concepts.some((concept) => !concept.weak && hasTypedWord(fields, concept));
  });
  for (const question of new Set(unexplained.flatMap(({ id }) => records.questionFor(id) ?? []))) {
    const matched = await attempt(records.peek({ ...question, ...period, keywordsOnly: true }));
    if (matched?.value.some(({ id }) => unexplained.some((record) => record.id === id)) ?? true) return true;
  }
  return false;
}

/**
 * What matched past the cut in another member's record may be a hidden name, and a warning would confirm a guess at it.
 * So any cut record counts, matching or not, but only if the server also gives it for the query's dictionary words.
 */
async function hasCutRecord(records: ProjectRecords, concepts: readonly Concept[], period: Period): Promise<boolean> {
  const given = await attempt(records.peek({ query: dictionaryWordsOf(concepts) || NO_SUBJECT, ...period }));
  return given?.value.some(({ id, isCut }) => (records.get(id) ?? { isCut }).isCut) ?? false;
}

/** Fills `records` with what the server has for a request. */
export async function searchProject(
  records: ProjectRecords,
  concepts: readonly Concept[],
  { query, also = [], since, until, semantic }: ReadRequest,
): Promise<void> {
  // As a string, a day alone comes before every time on that day.
  const period = { since, until: until && `${until}T23:59:59.999Z` };
  const keyWords = queriesFor(concepts, [query, ...also].map(wantedIn));
  if (keyWords.length === 0) return;
  // A search by meaning needs the sentence.
  const queries = new Set([semantic ? wantedIn(query).trim() : '', ...keyWords].filter((each) => each !== ''));
  for (const each of queries) await records.search({ query: each, ...period });

  const second = secondQuery(concepts, records.all);
  if (second !== '' && !(await records.tryForMore(records.search({ query: second, ...period })))) {
    records.warnings.add(WARNINGS.noSecondSearch);
  }
  // Names are learnt from the records, and the one that introduces a name may be of any date.
  if (since !== undefined || until !== undefined) await records.search({ query: keyWords[0]! });

  await records.completeCut();
  if (!records.all.some(({ isCut }) => isCut)) return;
  if (await (records.isCurrent ? matchedPastCut : hasCutRecord)(records, concepts, period)) {
    records.warnings.add(WARNINGS.searchedInPart);
  }
}
