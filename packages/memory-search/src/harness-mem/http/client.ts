import { setTimeout as sleep } from 'node:timers/promises';
import { isFailure, serverFailure } from '../failures.js';
import type { Endpoint } from './endpoint.js';
import { exchange, type Call, type Reply } from './exchange.js';
import { slotsOf } from './slots.js';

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

/**
 * Gives the JSON of a successful reply, or undefined if the server lacks an optional route. Calls about one `subject`
 * take turns, and identical ones share a request.
 */
export type Caller = (subject: string, call: Call) => Promise<unknown>;

/** Gives the caller for one search. Its deadline is a `performance.now()` time. */
export type Client = (deadline: number) => Caller;

/** Paces and retries the calls of every search on one source. */
export function clientOf(endpoint: Endpoint, callTimeoutMs: number): Client {
  const slots = slotsOf(CALLS_AT_ONCE);
  const pending = new Map<string, Promise<unknown>>();
  let busyPauseMs = BUSY_PAUSE_MS.first;
  let rateLimitedUntil = 0;

  /** Pauses are taken in the slot. Otherwise every waiting call would spend a request on the same refusal. */
  async function paced(call: Call, deadline: number): Promise<Reply> {
    const timeLeft = (): number => Math.max(0, deadline - performance.now());
    if (rateLimitedUntil >= deadline) throw serverFailure('rate-limited');
    if (rateLimitedUntil > performance.now()) await sleep(rateLimitedUntil - performance.now());
    const reply = await exchange(endpoint, call, Math.min(callTimeoutMs, timeLeft()));
    if (reply.status === STATUS.tooMany) {
      rateLimitedUntil = performance.now() + ratePauseMs(reply.retryAfter);
    } else if (reply.status === STATUS.busy) {
      const pause = busyPauseMs;
      busyPauseMs = Math.min(pause * 2, BUSY_PAUSE_MS.longest);
      await sleep(Math.min(pause, timeLeft()));
    } else {
      busyPauseMs = BUSY_PAUSE_MS.first;
    }
    return reply;
  }

  async function withRetries(subject: string, call: Call, deadline: number): Promise<unknown> {
    let status: number | undefined;
    let reconnected = false;
    while (performance.now() < deadline && (await slots.acquire(subject, deadline - performance.now()))) {
      try {
        const reply = await paced(call, deadline);
        status = reply.status;
        if (status === STATUS.notFound && call.optional) return undefined;
        if (status !== STATUS.busy && status !== STATUS.tooMany) return jsonOf(reply);
      } catch (error) {
        // A retry that the deadline cut short says less than the refusals before it.
        if (status !== undefined && isFailure(error, 'timeout') && performance.now() + 1 >= deadline) break;
        if (reconnected || !isFailure(error, 'disconnected')) throw error;
        reconnected = true;
      } finally {
        slots.release(subject);
      }
    }
    throw serverFailure(status === STATUS.busy ? 'busy' : status === STATUS.tooMany ? 'rate-limited' : 'timeout');
  }

  return (deadline) => (subject, call) => {
    const identity = call.path + (call.body ?? '');
    const reply = pending.get(identity) ?? withRetries(subject, call, deadline).finally(() => pending.delete(identity));
    pending.set(identity, reply);
    return reply;
  };
}
