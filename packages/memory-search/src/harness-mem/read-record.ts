import type { Match } from '../source.js';
import { askAll, type AskedProject, type Step } from './asked-project.js';
import { anyOf, queriesAbout } from './key-words.js';
import type { Question } from './project-records.js';
import { periodOf, RECORD_ID } from './record-id.js';
import { WARNINGS } from './warnings.js';

/** The server has no search without a query. Most records have one of these, and the rest may come as neighbours. */
const COMMON_WORDS = anyOf(
  'する した して ます です ない から こと いる ある ため この the to and of in is for with we on prompt response'.split(
    ' ',
  ),
);
/** Shared among the projects, so that an id that is gone does not use up the minute's requests. */
const MOST_FEED_PAGES = 30;

/** Finds a record again among these projects. `foundBy` is the question that first brought it, if that is known. */
export async function readRecord(
  id: string,
  projects: readonly AskedProject[],
  foundBy: Question | undefined,
): Promise<Match | undefined> {
  if (!RECORD_ID.test(id)) return undefined;
  const findOwner = (): AskedProject | undefined => projects.find(({ records }) => records?.get(id) !== undefined);
  const unlessFound = (step: Step): Promise<void> | undefined => (findOwner() ? undefined : askAll(projects, step));
  const period = periodOf(id);
  const pages = Math.ceil(MOST_FEED_PAGES / projects.length);
  // The cheapest way comes first.
  if (foundBy !== undefined) await askAll(projects, (records) => records.search(foundBy));
  await unlessFound((records) => records.search({ query: COMMON_WORDS, ...period }));
  await unlessFound((records) => records.fetchFromFeed(id, period?.since ?? '', pages));
  const owner = findOwner();
  if (owner === undefined) return undefined;
  await askAll([owner], (records) => records.completeCut());
  const passage = owner.records?.get(id)?.passages[0];
  if (passage === undefined) return undefined;

  // A name that is bare in this record may be sure in another. Without those, a read would show what a search hides.
  const [first = COMMON_WORDS, ...more] = queriesAbout(passage);
  await askAll(projects, async (records) => {
    for (const query of [first, ...(records === owner.records ? more : [])]) await records.search({ query });
    await records.completeCut();
  });
  if (owner.records === undefined) return undefined;
  // Those searches may have said that it is superseded.
  const record = owner.records.get(id)!;
  const { content } = record.passages[0] ?? passage;
  if (record.isCut) owner.records.warnings.add(WARNINGS.readInPart);
  const where = `${record.sent.project} record ${record.sent.id}`;
  return { id, hit: { project: owner.index, ...content, score: 0 }, where };
}
