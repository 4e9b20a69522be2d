import type { Match } from '../source.js';
import type { AskedProject } from './asked-project.js';
import { anyOf, queriesAbout } from './key-words.js';
import type { ProjectRecords, Question } from './project-records.js';
import { periodOf, RECORD_ID } from './record-id.js';
import { WARNINGS } from './warnings.js';

type Step = (records: ProjectRecords) => Promise<void>;

/** The server has no search without a query. Most records have one of these, and the rest may come as neighbours. */
const COMMON_WORDS = anyOf(
  'する した して ます です ない から こと いる ある ため この the to and of in is for with we on prompt response'.split(
    ' ',
  ),
);
/** Shared among the projects, so that an id that is gone does not use up the minute's requests. */
const MOST_FEED_PAGES = 30;

/** The cheapest first. */
function waysToFind(id: string, projects: number, foundBy: Question | undefined): Step[] {
  const period = periodOf(id);
  const pages = Math.ceil(MOST_FEED_PAGES / projects);
  const questions = [foundBy ?? [], { query: COMMON_WORDS, ...period }].flat();
  return [
    ...questions.map(
      (question): Step =>
        (records) =>
          records.search(question),
    ),
    (records) => records.fetchFromFeed(id, period?.since ?? '', pages),
  ];
}

/** Finds a record again among these projects. `foundBy` is the question that first brought it, if that is known. */
export async function readRecord(
  id: string,
  projects: readonly AskedProject[],
  foundBy: Question | undefined,
): Promise<Match | undefined> {
  const askAll = (step: Step): Promise<unknown> => Promise.all(projects.map((project) => project.ask(step)));
  const findOwner = (): AskedProject | undefined => projects.find(({ records }) => records?.get(id) !== undefined);
  for (const step of RECORD_ID.test(id) ? waysToFind(id, projects.length, foundBy) : []) {
    if (findOwner() === undefined) await askAll(step);
  }
  const owner = findOwner();
  await owner?.ask((records) => records.completeCut());
  const record = owner?.records?.get(id);
  const passage = record?.passages[0];
  if (owner === undefined || record === undefined || passage === undefined) return undefined;

  // A name that is bare in this record may be sure in another. Without those, a read would show what a search hides.
  const [first = COMMON_WORDS, ...more] = queriesAbout(passage);
  await askAll(async (records) => {
    for (const query of [first, ...(records === owner.records ? more : [])]) await records.search({ query });
    await records.completeCut();
  });
  if (owner.records === undefined) return undefined;
  if (record.isCut) owner.records.warnings.add(WARNINGS.readInPart);
  const where = `${record.sent.project} record ${record.sent.id}`;
  return { id, hit: { project: owner.index, ...passage.content, score: 0 }, where };
}
