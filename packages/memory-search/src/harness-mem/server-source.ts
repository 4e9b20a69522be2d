import type { Warning } from '@sumikeshi/text';
import { parseQuery } from '../matching/query.js';
import { Ranking, type Passage } from '../matching/ranking.js';
import { failureOf } from '../source.js';
import type { Env, Project, ProjectProblem, Reading, SearchRequest } from '../source.js';
import { Client } from './client.js';
import { endpointFrom } from './endpoint.js';
import { isFailure, serverFailure } from './failures.js';
import { currentIdentity, memberIdentity, type Identity } from './project-identity.js';
import { passageOf } from './records.js';
import { parseProjectList, parseSearchReply, type ListedProject, type SearchReply } from './replies.js';

interface Answer {
  readonly root: string | undefined;
  /** In the server's order. */
  readonly passages: readonly Passage[];
  readonly problems: readonly ProjectProblem[];
}

interface ProjectList {
  readonly projects: readonly ListedProject[];
  readonly receivedAt: number;
}

/** So that two stalled projects, one in each slot, still leave time for the rest. */
const CALL_SHARE_OF_DEADLINE = 1 / 3;
const LIST_LIFETIME_MS = 30_000;
/** The most that the server gives. Its order mostly reflects age, so the best match may be anywhere in it. */
const RECORDS_PER_CALL = 100;
const KEYWORDS_ONLY: Warning = {
  code: 'harness-mem-degraded',
  message: 'the harness-mem server was slow, and searched by keywords only.',
};
const DROPPED_RECORDS: Warning = {
  code: 'harness-mem-records-dropped',
  message: 'the harness-mem server sent records that were malformed or of another project. They were dropped.',
};

function searchBody(query: string, project: string): string {
  return JSON.stringify({
    // The server would take `type:x` and `file:x` for filters.
    query: query.replace(/(?<=(?:^|\s)(?:type|file)):/gi, ' '),
    project,
    strict_project: true,
    include_private: false,
    expand_links: false,
    limit: RECORDS_PER_CALL,
  });
}

function answerFrom(replies: readonly SearchReply[], { owns, root }: Identity, project: number): Answer {
  const records = replies.flatMap((reply) => reply.records.slice(0, RECORDS_PER_CALL));
  const own = records.filter((record) => record !== undefined).filter((record) => owns(record.project));
  const warnings = [
    ...(replies.some((reply) => reply.keywordsOnly) ? [KEYWORDS_ONLY] : []),
    ...(own.length < records.length ? [DROPPED_RECORDS] : []),
  ];
  return {
    root,
    passages: own.flatMap((record) => passageOf(record) ?? []),
    problems: warnings.map((warning) => ({ ...warning, project, failed: false })),
  };
}

/** Each project's first record, then each one's second: records that tie then come from all the projects alike. */
function addInTurns(ranking: Ranking, answers: readonly Answer[]): void {
  for (let rank = 0; answers.some(({ passages }) => rank < passages.length); rank++) {
    for (const [project, { passages }] of answers.entries()) {
      if (rank < passages.length) ranking.add(project, passages[rank]!);
    }
  }
}

export class ServerSource {
  readonly #client: Client;
  readonly #deadlineMs: number;
  readonly #home: string | undefined;
  #list: ProjectList | undefined;

  constructor(env: Env, deadlineMs: number) {
    this.#client = new Client(endpointFrom(env), deadlineMs * CALL_SHARE_OF_DEADLINE);
    this.#deadlineMs = deadlineMs;
    this.#home = env['HOME'] ?? env['USERPROFILE'];
  }

  async read({ query, projects, semantic = false }: Omit<SearchRequest, 'limit'>): Promise<Reading> {
    const ranking = new Ranking(parseQuery(query), { keepUnmatched: semantic });
    const deadline = performance.now() + this.#deadlineMs;
    const answers = await Promise.all(projects.map((project, index) => this.#ask(project, index, query, deadline)));
    const problems = answers.flatMap((answer) => answer.problems);
    const down = problems.find((problem) => isFailure(problem, 'unreachable'));
    if (down !== undefined && problems.filter(({ failed }) => failed).length === projects.length) {
      throw serverFailure('unreachable', down.detail);
    }
    addInTurns(ranking, answers);
    const texts = answers.map(({ passages }) => passages.map(({ whole }) => whole));
    return { best: ranking.best.bind(ranking), texts, problems, roots: answers.map(({ root }) => root) };
  }

  async #ask(project: Project, index: number, query: string, deadline: number): Promise<Answer> {
    let identity: Identity | undefined;
    try {
      identity = await this.#identify(project, deadline);
      const replies: SearchReply[] = [];
      // The server refuses a blank query, where files simply match nothing.
      for (const key of query.trim() === '' ? [] : identity.keys) {
        const call = { path: '/v1/search', body: searchBody(query, key) };
        replies.push(parseSearchReply(await this.#client.call(key, call, deadline)));
      }
      return answerFrom(replies, identity, index);
    } catch (error) {
      return { root: identity?.root ?? project.root, passages: [], problems: [failureOf(index, error)] };
    }
  }

  async #identify(project: Project, deadline: number): Promise<Identity> {
    if (project.current && project.root !== undefined) return currentIdentity(project.root, this.#home);
    if (this.#list !== undefined && performance.now() - this.#list.receivedAt < LIST_LIFETIME_MS) {
      try {
        return memberIdentity(project, this.#list.projects);
      } catch {
        // The project may be newer than the list. If not, the same error comes again below.
      }
    }
    // No project has the empty key, so the list waits for none of them.
    const projects = parseProjectList(await this.#client.call('', { path: '/v1/projects/stats' }, deadline));
    this.#list = { projects, receivedAt: performance.now() };
    return memberIdentity(project, projects);
  }
}
