// An id is `r`, the second in which the record was made, and a hash of the server's own id for it. No text or path goes
// into the hash, so an id cannot be used to test a guess at either.
import { hash } from 'node:crypto';
import type { ServerRecord } from './replies.js';

const DIGITS = { time: 8, hash: 10 };
const HEX = 16;
const SECOND_MS = 1000;
const WRITTEN_TIME = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d:\d\d))?/;

export const RECORD_ID = new RegExp(`^r[0-9a-f]{${DIGITS.time + DIGITS.hash}}$`);

/** The server compares times as strings, so a time zone is ignored. It is 0 for a time that an id cannot hold. */
function secondOf(createdAt = ''): number {
  const [, day, time = '00:00:00'] = WRITTEN_TIME.exec(createdAt) ?? [];
  const second = Date.parse(`${day}T${time}Z`) / SECOND_MS;
  return second > 0 && second < HEX ** DIGITS.time ? second : 0;
}

export function idOf({ id, created_at }: ServerRecord): string {
  const time = secondOf(created_at).toString(HEX).padStart(DIGITS.time, '0');
  return `r${time}${hash('sha256', id).slice(0, DIGITS.hash)}`;
}

/** Two times that the record was made between, if its id tells. */
export function periodOf(id: string): { since: string; until: string } | undefined {
  const second = parseInt(id.slice(1, 1 + DIGITS.time), HEX);
  const timeAt = (offset: number): string => new Date((second + offset) * SECOND_MS).toISOString();
  return second > 0 ? { since: timeAt(-1), until: timeAt(1) } : undefined;
}
