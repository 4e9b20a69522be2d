import { LRUCache } from 'lru-cache';
import { KeyedHash } from '../index/keyed-hash.js';
import { EMPTY, NoteIndex } from '../index/note-index.js';
import { parseQuery } from '../matching/query.js';
import { unitOf, wholeOf, type Passage } from '../ranking/passage.js';
import { Ranking } from '../ranking/ranking.js';
import type { Shelf } from '../ranking/waiting-list.js';
import { failureOf, type Env, type Found, type Project, type Reading, type ReadRequest } from '../source.js';
import { AskedProject } from './asked-project.js';
import { isFailure, serverFailure } from './failures.js';
import { Client } from './http/client.js';
import { endpointFrom } from './http/endpoint.js';
import { Namesakes } from './identity/namesakes.js';
import { identityOf, isListed, type Identity } from './identity/project-identity.js';
import { ProjectRecords, type Question } from './project-records.js';
import { readRecord } from './read-record.js';
import { parseProjectList, type ListedProject } from './replies.js';
import { searchProject } from './search-project.js';

interface ProjectList {
  readonly projects: readonly ListedProject[];
  readonly receivedAt: number;
}

/** So that two stalled projects, one in each slot, still leave time for the rest. */
const CALL_SHARE_OF_DEADLINE = 1 / 3;
const LIST_LIFETIME_MS = 30_000;
const MOST_REMEMBERED = 1000;

function passagesIn({ records }: AskedProject): Passage[] {
  return records?.all.flatMap(({ passages }) => passages) ?? [];
}

/** The index lasts for one reading, and is never saved. */
function shelfOf(project: AskedProject, hash: KeyedHash): Shelf {
  const passages = passagesIn(project);
  const notes = { size: passages.length, stampOf: () => undefined, unitsOf: (at: number) => [unitOf(passages[at]!)] };
  const index = new NoteIndex(EMPTY, notes, hash);
  return { project: project.index, index, passageOf: (unit) => passages[index.positionOf(unit)] };
}

function readingOf(asked: readonly AskedProject[], best: Reading['best']): Reading {
  const problems = asked.flatMap((project) => project.problems);
  const down = problems.find((problem) => isFailure(problem, 'unreachable'));
  if (down !== undefined && asked.every(({ records }) => records === undefined)) {
    throw serverFailure('unreachable', down.detail);
  }
  return {
    best,
    archiveOf: () => Promise.resolve(undefined),
    texts: asked.map((project) => passagesIn(project).map(wholeOf)),
    problems,
    roots: asked.map(({ root }) => root),
  };
}

export class ServerSource {
  readonly #client: Client;
  readonly #deadlineMs: number;
  readonly #env: Env;
  /** The question that brought each recent result, which is the surest way to get it again. */
  readonly #foundBy = new LRUCache<string, Question>({ max: MOST_REMEMBERED });
  #list: ProjectList | undefined;

  constructor(env: Env, deadlineMs: number) {
    this.#client = new Client(endpointFrom(env), deadlineMs * CALL_SHARE_OF_DEADLINE);
    this.#deadlineMs = deadlineMs;
    this.#env = env;
  }

  read(request: ReadRequest): Promise<Reading> {
    return request.wanted === undefined ? this.#search(request) : this.#readOne(request, request.wanted.id);
  }

  async #search(request: ReadRequest): Promise<Reading> {
    const concepts = parseQuery([request.query, ...(request.also ?? [])]);
    const asked = await this.#open(request);
    await Promise.all(asked.map((each) => each.ask((records) => searchProject(records, concepts, request))));
    const hash = new KeyedHash('records');
    const ranking = new Ranking(
      concepts,
      asked.map((project) => shelfOf(project, hash)),
      request,
    );
    return readingOf(asked, (limit, screens) => this.#remember(ranking.best(limit, screens), asked));
  }

  async #readOne(request: ReadRequest, id: string): Promise<Reading> {
    const asked = await this.#open(request);
    const match = await readRecord(id, asked, this.#foundBy.get(id));
    return readingOf(asked, () => ({ matches: match === undefined ? [] : [match], weak: false }));
  }

  #remember(found: Found, asked: readonly AskedProject[]): Found {
    for (const { id, hit } of found.matches) this.#foundBy.set(id, asked[hit.project]!.records!.questionFor(id));
    return found;
  }

  #open({ projects, surroundings }: ReadRequest): Promise<AskedProject[]> {
    const deadline = performance.now() + this.#deadlineMs;
    const namesakes = new Namesakes(this.#env, projects, surroundings?.());
    const open = async (project: Project, index: number): Promise<AskedProject> => {
      try {
        const identity = await this.#identify(project, deadline, namesakes);
        return new AskedProject(
          index,
          identity.root,
          new ProjectRecords(this.#client, identity, deadline, project.current === true),
        );
      } catch (error) {
        return new AskedProject(index, project.root, failureOf(index, error));
      }
    };
    return Promise.all(projects.map(open));
  }

  /** Even the current project needs the list: without it, records could be missed, or be a namesake's. */
  async #identify(project: Project, deadline: number, namesakes: Namesakes): Promise<Identity> {
    if (this.#list !== undefined && performance.now() - this.#list.receivedAt < LIST_LIFETIME_MS) {
      try {
        const identity = identityOf(project, this.#list.projects, namesakes);
        if (isListed(identity, this.#list.projects)) return identity;
      } catch {
        // The project may be newer than the list. If not, the same error comes again below.
      }
    }
    // No project has the empty key, so the list waits for none of them.
    const projects = parseProjectList(await this.#client.call('', { path: '/v1/projects/stats' }, deadline));
    this.#list = { projects, receivedAt: performance.now() };
    return identityOf(project, projects, namesakes);
  }
}
