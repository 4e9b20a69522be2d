import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stateFolder, type Project } from '@sumikeshi/project';

/** A record or a session on the server. */
export type Id = `${'record' | 'session'}:${string}`;

const MOST_KEPT = 5000;

const fileOf = (project: Project): string => join(stateFolder(project), 'harness-mem-ids');
const linesOf = (hashes: readonly string[]): string => hashes.map((hash) => `${hash}\n`).join('');

/** Ids are hashed because a session's id can be a name. The root is included so that the file is useless in another project. */
function hashOf({ root }: Project, id: Id): string {
  return createHash('sha256').update(`${root}\0${id}`).digest('base64url');
}

function readHashes(project: Project): string[] {
  try {
    return readFileSync(fileOf(project), 'utf8').split('\n').filter(Boolean);
  } catch {
    return [];
  }
}

/** Whether an earlier reply showed this id to be the project's. */
export function isKnown(project: Project, id: Id): boolean {
  return readHashes(project).includes(hashOf(project, id));
}

export function remember(project: Project, ids: readonly Id[]): void {
  if (ids.length === 0) return;
  const earlier = readHashes(project);
  const hashes = [...new Set(ids.map((id) => hashOf(project, id)))];
  try {
    // Appending lets the hooks of calls that run side by side keep each other's ids.
    if (earlier.length < 2 * MOST_KEPT) appendFileSync(fileOf(project), linesOf(hashes));
    else writeFileSync(fileOf(project), linesOf([...earlier.slice(-MOST_KEPT), ...hashes]));
  } catch {
    // Failing to save is safe: a later timeline of these ids will be withheld.
  }
}
