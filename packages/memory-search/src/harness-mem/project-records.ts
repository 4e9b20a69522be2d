import type { Warning } from '@sumikeshi/text';
import { attempt, SLOWNESS } from './failures.js';
import type { Caller } from './http/client.js';
import type { Call } from './http/exchange.js';
import type { Identity } from './identity/project-identity.js';
import { idOf } from './record-id.js';
import { keep, withStateOf, type KeptRecord } from './records.js';
import { parseRecordList, type RecordList, type ServerRecord } from './replies.js';
import { WARNINGS } from './warnings.js';

/** One search of the server. */
export interface Question {
  readonly query: string;
  /** The server compares these with a record's time as strings. */
  readonly since?: string | undefined;
  readonly until?: string | undefined;
  /** Leaves out the near neighbours that the server adds for any query. */
  readonly keywordsOnly?: true;
}

/** The most that the server gives. Its order mostly reflects age, so the best match may be anywhere in it. */
export const RECORDS_PER_CALL = 100;
const RECORDS_PER_PAGE = 200;
/** Each page takes three of the 120 requests that the server allows in a minute. */
const MOST_PAGES_LISTED = 5;

function searchCall({ query, since, until, keywordsOnly }: Question, project: string): Call {
  const body = {
    // The server would take `type:x` and `file:x` for filters.
    query: query.replace(/(?<=(?:^|\s)(?:type|file)):/gi, ' '),
    project,
    strict_project: true,
    // Left to guess, the server answers a query such as 変更前の設定 by time, and from expired records too.
    question_kind: 'hybrid',
    include_private: false,
    expand_links: false,
    limit: RECORDS_PER_CALL,
    since,
    until,
    ...(keywordsOnly && { vector_search: false }),
  };
  return { path: '/v1/search', body: JSON.stringify(body) };
}

/** What one reading has had of one project. Every record comes through here, and is checked to be the project's own. */
export class ProjectRecords {
  readonly warnings = new Set<Warning>();
  readonly isCurrent: boolean;
  readonly #call: Caller;
  readonly #identity: Identity;
  readonly #kept = new Map<string, KeptRecord>();
  readonly #questions = new Map<string, Question>();

  constructor(call: Caller, identity: Identity, isCurrent: boolean) {
    this.isCurrent = isCurrent;
    this.#call = call;
    this.#identity = identity;
  }

  /** In the order that the server gave them. */
  get all(): KeptRecord[] {
    return [...this.#kept.values()];
  }

  get(id: string): KeptRecord | undefined {
    return this.#kept.get(id);
  }

  /** The first question that brought a record. */
  questionFor(id: string): Question | undefined {
    return this.#questions.get(id);
  }

  /** Asks without keeping the answer. */
  async peek(question: Question): Promise<KeptRecord[]> {
    const found: KeptRecord[] = [];
    for (const key of this.#identity.keys) {
      const reply = await this.#call(key, searchCall(question, key));
      found.push(...this.#ownIn(parseRecordList(reply)));
    }
    return found;
  }

  async search(question: Question): Promise<void> {
    for (const record of await this.peek(question)) {
      const before = this.#kept.get(record.id);
      this.#kept.set(record.id, withStateOf(record.sent, before ?? record));
      if (before === undefined) this.#questions.set(record.id, question);
    }
  }

  /**
   * Whether a step that brings more text succeeded. Names are learnt from that text, so another member fails when the
   * server is too slow for it. It would otherwise show more on a busy day.
   */
  async tryForMore(step: Promise<void>): Promise<boolean> {
    return (await attempt(step, this.isCurrent ? [] : SLOWNESS)) !== undefined;
  }

  /** Gets the rest of each record that a search cut. If the server cannot give it, the record stays cut. */
  async completeCut(): Promise<void> {
    await this.tryForMore(this.#fetchWhole(this.all.filter(({ isCut }) => isCut).map(({ sent }) => sent)));
  }

  /** Goes back through the project's feed, if the server has one, until it has the record or has passed `since`. */
  async fetchFromFeed(id: string, since: string, pages: number): Promise<void> {
    for (const key of this.#identity.keys) {
      for await (const { records } of this.#feed(key, pages)) {
        // A feed cuts text shorter than a search does, so its own copy is never kept.
        const wanted = records.find((record) => record !== undefined && idOf(record) === id);
        if (wanted !== undefined && this.#identity.owns(wanted.project)) return this.#fetchWhole([wanted]);
        if ((records.at(-1)?.created_at ?? since) < since) break;
      }
    }
  }

  /** Whether the server has a feed, and nothing of the project's in it. Unlike a search, this depends on no query. */
  async hasEmptyFeed(): Promise<boolean> {
    let hasFeed = false;
    for (const key of this.#identity.keys) {
      for await (const { records } of this.#feed(key, 1)) {
        if (records.some((record) => record !== undefined && this.#identity.owns(record.project))) return false;
        hasFeed = true;
      }
    }
    return hasFeed;
  }

  /** Gets the project's latest records, whole. It warns when there are more, or the server cannot list them. */
  async fetchAll(): Promise<void> {
    for (const key of this.#identity.keys) {
      let isComplete = false;
      for await (const page of this.#feed(key, MOST_PAGES_LISTED)) {
        await this.#fetchWhole(this.#ownIn(page, RECORDS_PER_PAGE).map(({ sent }) => sent));
        isComplete = page.cursor === undefined;
      }
      if (!isComplete) this.warnings.add(WARNINGS.listedInPart);
    }
  }

  /** The pages of a feed, newest first. A server that has no feed gives none. */
  async *#feed(key: string, pages: number): AsyncGenerator<RecordList> {
    const parameters = new URLSearchParams({ project: key, limit: String(RECORDS_PER_PAGE) });
    for (let page = 0; page < pages; page++) {
      const reply = await this.#call(key, { path: `/v1/feed?${parameters.toString()}`, optional: true });
      if (reply === undefined) return;
      const list = parseRecordList(reply);
      yield list;
      if (list.cursor === undefined) return;
      parameters.set('cursor', list.cursor);
    }
  }

  /** Gets records again with all of their text, if the server has the route for that. */
  async #fetchWhole(records: readonly ServerRecord[]): Promise<void> {
    for (let start = 0; start < records.length; start += RECORDS_PER_CALL) {
      const asked = records.slice(start, start + RECORDS_PER_CALL);
      const body = JSON.stringify({ ids: asked.map(({ id }) => id), compact: false, include_private: false });
      const reply = await this.#call(this.#identity.keys[0]!, { path: '/v1/observations/get', body, optional: true });
      if (reply === undefined) return;
      for (const record of this.#ownIn(parseRecordList(reply))) {
        // Text that is shorter than before has been cut at some other length, where half a name would go unnoticed.
        const before = asked.find(({ id }) => id === record.sent.id);
        if (before !== undefined && record.sent.content.startsWith(before.content)) {
          this.#kept.set(record.id, withStateOf(before, record));
        }
      }
    }
  }

  #ownIn({ records, keywordsOnly }: RecordList, most = RECORDS_PER_CALL): KeptRecord[] {
    const sent = records.slice(0, most);
    const own = sent.filter((record) => record !== undefined).filter(({ project }) => this.#identity.owns(project));
    if (keywordsOnly) this.warnings.add(WARNINGS.keywordsOnly);
    if (own.length < sent.length) this.warnings.add(WARNINGS.dropped);
    return own.flatMap((record) => keep(record) ?? []);
  }
}
