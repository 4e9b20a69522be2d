import { LRUCache } from 'lru-cache';
import { indexOfPassages } from '../indexing/words.js';
import { parseQuery } from '../matching/query.js';
import { wholeOf, type Passage } from '../ranking/passage.js';
import { rankingOf } from '../ranking/ranking.js';
import type { Shelf } from '../ranking/waiting-list.js';
import {
  failureOf,
  problemOf,
  sourceThatReads,
  type Env,
  type Project,
  type ReadableSource,
  type Reading,
} from '../source.js';
import { askAll, type AskedProject } from './asked-project.js';
import { isFailure, memberNotFound, serverFailure } from './failures.js';
import { clientOf, type Caller, type Client } from './http/client.js';
import { endpointFrom } from './http/endpoint.js';
import { namesakesOf, type Namesakes } from './identity/namesakes.js';
import { identityOf, isListed, type Identity } from './identity/project-identity.js';
import { ProjectRecords, type Question } from './project-records.js';
import { readRecord } from './read-record.js';
import { RECORD_ID } from './record-id.js';
import { parseProjectList, type ListedProject } from './replies.js';
import { searchProject } from './search-project.js';

/** How to reach a harness-mem server. */
export interface HarnessMemOptions {
  /** Read for `HARNESS_MEM_REMOTE_URL`, `_HOST`, `_PORT`, `_REMOTE_TOKEN`, `_ADMIN_TOKEN`, `HOME` and `CLAUDE_CONFIG_DIR`. */
  readonly env: Env;
  /** The longest that one search may take, retries included. One call gets a third of it. 15 seconds by default. */
  readonly deadlineMs?: number;
}

const DEFAULT_DEADLINE_MS = 15_000;
/** So that two stalled projects, one in each slot, still leave time for the rest. */
const CALL_SHARE_OF_DEADLINE = 1 / 3;
const LIST_LIFETIME_MS = 30_000;
const MOST_REMEMBERED = 1000;

function passagesIn({ records }: AskedProject): Passage[] {
  return records?.all.flatMap(({ passages }) => passages) ?? [];
}

/** The index lasts for one reading, and is never saved. */
function shelfOf(project: AskedProject): Shelf {
  const passages = passagesIn(project);
  const index = indexOfPassages(passages);
  return { project: project.index, index, passageOf: (unit) => passages[index.positionOf(unit)] };
}

function readingOf(asked: readonly AskedProject[], best: Reading['best']): Reading {
  const problems = asked.flatMap(
    ({ index: project, records, failure }) =>
      failure ?? Array.from(records!.warnings, (warning) => problemOf(project, warning)),
  );
  const down = problems.find((problem) => isFailure(problem, 'unreachable'));
  if (down !== undefined && asked.every(({ records }) => records === undefined)) {
    throw serverFailure('unreachable', down.detail);
  }
  return {
    best,
    archiveOf: () => Promise.resolve(undefined),
    contentsOf: (project) => new Set(passagesIn(asked[project]!).map(({ content }) => content)),
    gapsOf: () => [],
    countOf: () => 0,
    hasUnsavedIndex: () => false,
    texts: asked.map((project) => passagesIn(project).map(wholeOf)),
    problems,
    roots: asked.map(({ root }) => root),
  };
}

/**
 * Searches a harness-mem server over HTTP. Share one source between searches: it keeps them all, together, to the
 * two calls at a time that the server admits. Nothing is contacted before the first search.
 */
export function harnessMemSource({ env, deadlineMs = DEFAULT_DEADLINE_MS }: HarnessMemOptions): ReadableSource {
  /** The question that brought each recent result, which is the surest way to get it again. */
  const foundBy = new LRUCache<string, Question>({ max: MOST_REMEMBERED });
  let sharedClient: Client | undefined;
  let list: { readonly projects: readonly ListedProject[]; readonly receivedAt: number } | undefined;

  /** Even the current project needs the list: without it, records could be missed, or be a namesake's. */
  async function identify(project: Project, call: Caller, namesakes: Namesakes): Promise<Identity> {
    if (list !== undefined && performance.now() - list.receivedAt < LIST_LIFETIME_MS) {
      try {
        const identity = identityOf(project, list.projects, namesakes);
        if (isListed(identity, list.projects)) return identity;
      } catch {
        // The project may be newer than the list. If not, the same error comes again below.
      }
    }
    // No project has the empty key, so the list waits for none of them.
    const projects = parseProjectList(await call('', { path: '/v1/projects/stats' }));
    list = { projects, receivedAt: performance.now() };
    return identityOf(project, projects, namesakes);
  }

  return sourceThatReads(RECORD_ID, async (request) => {
    const { query, also = [], projects, surroundings, wanted, listsAll } = request;
    sharedClient ??= clientOf(endpointFrom(env), deadlineMs * CALL_SHARE_OF_DEADLINE);
    const concepts = parseQuery([query, ...also]);
    const call = sharedClient(performance.now() + deadlineMs);
    const namesakes = namesakesOf(env, projects, surroundings?.());
    const asked = await Promise.all(
      projects.map(async (project, index): Promise<AskedProject> => {
        try {
          const identity = await identify(project, call, namesakes);
          const records = new ProjectRecords(call, identity, project.current === true);
          // A mistyped member that the list would leave out must not pass for one with no matches.
          const isInDoubt = !records.isCurrent && !isListed(identity, list?.projects ?? []);
          if (isInDoubt && (await records.hasEmptyFeed())) throw memberNotFound(project.name);
          return { index, root: identity.root, records };
        } catch (error) {
          return { index, root: project.root, failure: failureOf(index, error) };
        }
      }),
    );
    if (wanted !== undefined) {
      const match = await readRecord(wanted.id, asked, foundBy.get(wanted.id));
      return readingOf(asked, () => ({ matches: match === undefined ? [] : [match], weak: false }));
    }
    await askAll(asked, async (records) => {
      if (listsAll) await records.fetchAll();
      await searchProject(records, concepts, request);
    });
    const best = rankingOf(concepts, asked.map(shelfOf), request);
    return readingOf(asked, (...choice) => {
      const found = best(...choice);
      for (const { id, hit } of found.matches) foundBy.set(id, asked[hit.project]!.records!.questionFor(id));
      return found;
    });
  });
}
