import { setTimeout as sleep } from 'node:timers/promises';
import type { Endpoint } from './endpoint.js';
import { exchange, type Call, type Reply } from './exchange.js';
import { isFailure, serverFailure } from '../failures.js';
import { Slots } from './slots.js';

const CALLS_AT_ONCE = 2;
const STATUS = { ok: 200, badRequest: 400, unauthorized: 401, forbidden: 403, notFound: 404, tooMany: 429, busy: 503 };
/** At the longest pause, two slots make 60 requests a minute, which is half of what the server allows. */
const BUSY_PAUSE_MS = { first: 50, longest: 2000 };
/** The server's own window is a minute, so a longer `Retry-After` must not shut a long-lived client out. */
const RATE_PAUSE_MS = { shortest: 100, unstated: 1000, longest: 60_000 };

function ratePauseMs(retryAfter = ''): number {
  const stated = /^\d+(?:\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  if (Number.isNaN(stated)) return RATE_PAUSE_MS.unstated;
  return Math.min(Math.max(stated, RATE_PAUSE_MS.shortest), RATE_PAUSE_MS.longest);
}

function jsonOf({ status, body }: Reply): unknown {
  if (status === STATUS.unauthorized || status === STATUS.forbidden) throw serverFailure('unauthorized');
  if (status >= STATUS.badRequest) throw serverFailure('failed', `HTTP ${status}`);
  if (status !== STATUS.ok) throw serverFailure(String(status).startsWith('3') ? 'redirected' : 'bad-reply');
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    throw serverFailure('bad-reply');
  }
}

/** Paces and retries the calls of every search on one source. Deadlines are `performance.now()` times. */
export class Client {
  readonly #endpoint: Endpoint;
  readonly #callTimeoutMs: number;
  readonly #slots = new Slots(CALLS_AT_ONCE);
  readonly #pending = new Map<string, Promise<unknown>>();
  #busyPauseMs = BUSY_PAUSE_MS.first;
  #rateLimitedUntil = 0;

  constructor(endpoint: Endpoint, callTimeoutMs: number) {
    this.#endpoint = endpoint;
    this.#callTimeoutMs = callTimeoutMs;
  }

  /**
   * The JSON of a successful reply, or undefined if the server lacks an optional route. Calls about one `subject` take
   * turns, and identical ones share a request.
   */
  call(subject: string, call: Call, deadline: number): Promise<unknown> {
    const identity = call.path + (call.body ?? '');
    let reply = this.#pending.get(identity);
    if (reply === undefined) {
      reply = this.#callWithRetries(subject, call, deadline).finally(() => this.#pending.delete(identity));
      this.#pending.set(identity, reply);
    }
    return reply;
  }

  async #callWithRetries(subject: string, call: Call, deadline: number): Promise<unknown> {
    let status: number | undefined;
    let reconnected = false;
    while (performance.now() < deadline && (await this.#slots.acquire(subject, deadline - performance.now()))) {
      try {
        const reply = await this.#attempt(call, deadline);
        status = reply.status;
        if (status === STATUS.notFound && call.optional) return undefined;
        if (status !== STATUS.busy && status !== STATUS.tooMany) return jsonOf(reply);
      } catch (error) {
        // A retry that the deadline cut short says less than the refusals before it.
        if (status !== undefined && isFailure(error, 'timeout') && performance.now() + 1 >= deadline) break;
        if (reconnected || !isFailure(error, 'disconnected')) throw error;
        reconnected = true;
      } finally {
        this.#slots.release(subject);
      }
    }
    throw serverFailure(status === STATUS.busy ? 'busy' : status === STATUS.tooMany ? 'rate-limited' : 'timeout');
  }

  /** Pauses are taken in the slot. Otherwise every waiting call would spend a request on the same refusal. */
  async #attempt(call: Call, deadline: number): Promise<Reply> {
    const timeLeft = (): number => Math.max(0, deadline - performance.now());
    if (this.#rateLimitedUntil >= deadline) throw serverFailure('rate-limited');
    if (this.#rateLimitedUntil > performance.now()) await sleep(this.#rateLimitedUntil - performance.now());
    const reply = await exchange(this.#endpoint, call, Math.min(this.#callTimeoutMs, timeLeft()));
    if (reply.status === STATUS.tooMany) {
      this.#rateLimitedUntil = performance.now() + ratePauseMs(reply.retryAfter);
    } else if (reply.status === STATUS.busy) {
      const pause = this.#busyPauseMs;
      this.#busyPauseMs = Math.min(pause * 2, BUSY_PAUSE_MS.longest);
      await sleep(Math.min(pause, timeLeft()));
    } else {
      this.#busyPauseMs = BUSY_PAUSE_MS.first;
    }
    return reply;
  }
}
