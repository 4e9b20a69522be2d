import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { FakeMemory, type FakeRecord, type StoredRecord } from './fake-memory.js';

export type FaultKind =
  | 'warming'
  | 'queue-full'
  | 'rate-limited'
  | 'ok-false'
  | 'server-error'
  | 'unauthorized'
  | 'redirect'
  | 'keyword-fallback'
  | 'last-resort'
  | 'other-projects'
  | 'stall'
  | 'stall-in-body'
  | 'drop'
  | 'drop-in-body'
  | 'malformed'
  | 'oversized';

export interface Fault {
  /** A known fault, or JSON to send with status 200. */
  readonly kind: FaultKind | { readonly json: unknown };
  /** Only searches for this stored string. By default, any search. */
  readonly project?: string;
  /** Strikes the project list, and no search. */
  readonly onList?: boolean;
  /** How many requests it strikes. By default, all. */
  readonly times?: number;
  /** For `rate-limited`. One second by default. */
  readonly retryAfter?: string;
}

export interface FakeOptions {
  readonly records?: readonly FakeRecord[];
  readonly faults?: readonly Fault[];
  /** Planted in each item's title, content, tags, session and metadata, in `meta`, and in every error. */
  readonly canary?: string;
  /** 120, as on the real server. */
  readonly requestsPerMinute?: number;
  /** Adds `/v1/feed` and `/v1/observations/get`. Otherwise they are 404. */
  readonly readsById?: boolean;
  /** False makes every search one by keywords, since a real server's neighbours need not include a given record. */
  readonly neighbours?: boolean;
  /** False is a server started with retrieval switched off. It still lists its projects. */
  readonly retrieval?: boolean;
}

export interface SeenRequest {
  readonly path: string;
  readonly authorization: string | undefined;
  readonly body: Record<string, unknown>;
  /** Undefined until the headers of a reply are sent. */
  status?: number;
}

const MOST_PENDING = 2;
const SEARCH_MS = 2;
const CUT_AT = { search: 2000, feed: 1200, compact: 800 };
const LONGEST_PROJECT = 200;
const MINUTE_MS = 60_000;
const OVERSIZED_BYTES = 20 * 1024 * 1024;
const RETRIEVAL_OFF = { ok: true, source: 'core', items: [], meta: { retrieval_enabled: false } };

/** A stand-in for harness-mem 0.29, with the habits that trip a client. Start one with `fakeHarnessMem`. */
export class FakeHarnessMem extends FakeMemory {
  /** Tests may add faults and records while the server runs. The first fault that fits a request strikes it. */
  readonly faults: Fault[];
  readonly requests: SeenRequest[] = [];
  /** The most searches that were ever open at once, refused ones included. */
  mostAtOnce = 0;
  url = '';
  readonly #options: FakeOptions;
  readonly #canary: string;
  readonly #strikes = new Map<Fault, number>();
  readonly #server = createServer((request, response) => {
    this.#handle(request, response).catch(() => response.destroy());
  });
  #admittedAt: number[] = [];
  #pending = 0;

  constructor(options: FakeOptions) {
    super(options.records ?? []);
    this.#options = options;
    this.#canary = options.canary ?? '';
    this.faults = [...(options.faults ?? [])];
  }

  /** The variables that point a client here. After `close`, they point to a server that is down. */
  get env(): Record<string, string> {
    return { HARNESS_MEM_REMOTE_URL: this.url };
  }

  get searches(): SeenRequest[] {
    return this.requests.filter(({ path }) => path === '/v1/search');
  }

  async listen(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = JSON.parse((await text(request)) || '{}') as Record<string, unknown>;
    const seen: SeenRequest = { path: request.url!, authorization: request.headers.authorization, body };
    this.requests.push(seen);
    const wait = this.#secondsUntilAdmitted();
    const { pathname, searchParams } = new URL(request.url!, this.url);
    const route = `${request.method} ${pathname}`;
    if (wait > 0) this.#strike({ kind: 'rate-limited', retryAfter: String(wait) }, body, response);
    else if (route === 'POST /v1/search') await this.#search(body, response);
    else if (route === 'GET /v1/projects/stats') this.#list(response);
    else if (route === 'GET /v1/feed' && this.#options.readsById) send(response, 200, this.#feed(searchParams));
    else if (route === 'POST /v1/observations/get' && this.#options.readsById) send(response, 200, this.#got(body));
    else response.writeHead(404).end('Not Found');
    if (response.headersSent) seen.status = response.statusCode;
  }

  #secondsUntilAdmitted(): number {
    const now = Date.now();
    this.#admittedAt = this.#admittedAt.filter((time) => time > now - MINUTE_MS);
    const full = this.#admittedAt.length >= (this.#options.requestsPerMinute ?? 120);
    if (!full) this.#admittedAt.push(now);
    return full ? Math.ceil(((this.#admittedAt[0] ?? now) + MINUTE_MS - now) / 1000) : 0;
  }

  #takeFault(fits: (fault: Fault) => boolean): Fault | undefined {
    const fault = this.faults.find((one) => fits(one) && (this.#strikes.get(one) ?? 0) < (one.times ?? Infinity));
    if (fault !== undefined) this.#strikes.set(fault, (this.#strikes.get(fault) ?? 0) + 1);
    return fault;
  }

  #list(response: ServerResponse): void {
    const fault = this.#takeFault(({ onList }) => onList === true);
    if (fault !== undefined) return this.#strike(fault, {}, response);
    const items = this.projects();
    send(response, 200, { ok: true, source: 'core', items, meta: { count: items.length } });
  }

  async #search(body: Record<string, unknown>, response: ServerResponse): Promise<void> {
    const { query, project } = body;
    if (typeof query !== 'string' || query.trim() === '' || String(project).length > LONGEST_PROJECT) {
      return send(response, 400, this.#failure());
    }
    this.mostAtOnce = Math.max(this.mostAtOnce, this.#pending + 1);
    if (this.#pending === MOST_PENDING) return this.#strike({ kind: 'queue-full' }, body, response);
    this.#pending++;
    await sleep(SEARCH_MS);
    const fault = this.#takeFault((one) => !one.onList && (one.project ?? project) === project);
    if (fault !== undefined) this.#strike(fault, body, response);
    else if (typeof project === 'string' && /^\s+$/.test(project)) send(response, 200, this.#failure());
    else send(response, 200, this.#found(body));
    // A stalled search keeps its place until the client gives up.
    if (!response.writableEnded && !response.destroyed) await once(response, 'close');
    this.#pending--;
  }

  #failure(errorCode?: string): object {
    const error = `Error at /home/${this.#canary}/src/search.ts`;
    return {
      ok: false,
      source: 'core',
      items: [],
      meta: { error_code: errorCode, filters: { project: this.#canary } },
      error,
    };
  }

  #found(body: Record<string, unknown>, degradation?: string[]): object {
    if (this.#options.retrieval === false) return RETRIEVAL_OFF;
    const { project } = body;
    const items = this.search(this.#options.neighbours === false ? { ...body, vector_search: false } : body).map(
      (record, index) => ({
        ...this.#item(record, CUT_AT.search),
        // Only a search is known to give this.
        temporal_state: record.temporal_state ?? 'unknown',
        scores: { lexical: record.lexical, final: 1 / (index + 1) },
      }),
    );
    const turn = { title: this.#canary, content: this.#canary, session_id: this.#canary };
    const meta = {
      filters: { ...body, session_id: this.#canary },
      compiled: { projects: [project, `/home/${this.#canary}`] },
      latest_interaction: { project: this.#canary, prompt: turn, response: turn },
      degradation,
    };
    return { ok: true, source: 'core', items, meta, no_memory: items.length === 0 };
  }

  #feed(parameters: URLSearchParams): object {
    if (this.#options.retrieval === false) return RETRIEVAL_OFF;
    const all = this.feed(parameters.get('project') ?? '');
    const start = Number(parameters.get('cursor'));
    const end = start + Number(parameters.get('limit'));
    const items = all.slice(start, end).map((record) => this.#item(record, CUT_AT.feed));
    return { ok: true, source: 'core', items, meta: { next_cursor: end < all.length ? String(end) : null } };
  }

  #got({ ids, compact }: Record<string, unknown>): object {
    const cutAt = compact === false ? Infinity : CUT_AT.compact;
    const items = this.withIds(ids as string[]).map((record) => this.#item(record, cutAt));
    return { ok: true, source: 'core', items, meta: {} };
  }

  #item(record: StoredRecord, cutAt: number): object {
    const canary = this.#canary;
    const planted = (value: string): string => (canary === '' ? value : `${value} ${canary}`);
    return {
      id: record.id,
      project: record.project,
      platform: 'claude',
      session_id: planted('session'),
      title: planted(record.title),
      content: planted(record.content).slice(0, cutAt),
      created_at: record.created_at,
      tags: [...(record.tags ?? []), planted('tag')],
      privacy_tags: record.privacy_tags ?? [],
      metadata: { source: canary },
      shared_by: canary,
    };
  }

  #strike({ kind, retryAfter = '1' }: Fault, body: Record<string, unknown>, response: ServerResponse): void {
    if (typeof kind === 'object') return send(response, 200, kind.json);
    const unfinished = `{"ok":true,"items":[{"title":"${this.#canary}`;
    const actions: Record<FaultKind, () => unknown> = {
      warming: () => send(response, 503, this.#failure('search_offload_unavailable')),
      'queue-full': () => send(response, 503, this.#failure('search_offload_queue_full')),
      'rate-limited': () => send(response.setHeader('retry-after', retryAfter), 429, this.#failure()),
      'ok-false': () => send(response, 200, this.#failure()),
      'server-error': () => send(response, 500, this.#failure()),
      unauthorized: () => send(response, 401, this.#failure()),
      redirect: () => response.writeHead(307, { location: `/moved/${encodeURIComponent(this.#canary)}` }).end(),
      'keyword-fallback': () =>
        send(response, 200, this.#found({ ...body, safe_mode: true }, ['safe_lexical_fallback'])),
      'last-resort': () => send(response, 200, this.#found(body, ['safe_lexical_fallback', 'in_process_degraded'])),
      'other-projects': () => send(response, 200, this.#found({ ...body, strict_project: false })),
      stall: () => undefined,
      'stall-in-body': () => response.write(unfinished),
      drop: () => response.destroy(),
      'drop-in-body': () => response.write(unfinished, () => response.destroy()),
      malformed: () => response.end(unfinished),
      oversized: () => response.end(`${unfinished}${' '.repeat(OVERSIZED_BYTES)}"}]}`),
    };
    actions[kind]();
  }
}

function send(response: ServerResponse, status: number, json: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
}

/** Starts a stand-in harness-mem server on an ephemeral loopback port. It stops when the calling test ends. */
export async function fakeHarnessMem(options: FakeOptions = {}): Promise<FakeHarnessMem> {
  const server = new FakeHarnessMem(options);
  await server.listen();
  onTestFinished(() => server.close());
  return server;
}
