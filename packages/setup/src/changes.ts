import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { isPresent } from '@sumikeshi/config-file';
import { writeFileAtomically } from '@sumikeshi/text';

/** A file or folder. Messages use its label, since its path can hold a client's name. */
export interface Place {
  readonly path: string;
  readonly label: string;
}

/** What set-up will do to one file. Every change is planned before any is made, so an error leaves nothing half done. */
export interface Change extends Place {
  readonly outcome: 'created' | 'updated' | 'removed' | 'kept';
  readonly content?: string | Uint8Array;
  /** The permissions of a new file. */
  readonly mode?: number;
}

/** Gives a file this content, or leaves it alone when `content` is undefined. */
export function planFile({ path, label }: Place, content: string | undefined): Change {
  if (content === undefined) return { path, label, outcome: 'kept' };
  return { path, label, outcome: isPresent(path) ? 'updated' : 'created', content };
}

export function createUnlessTaken(place: Place, content: string): Change {
  return planFile(place, isPresent(place.path) ? undefined : content);
}

/** Copies a file to an unused name that ends in `.bak`. Only the owner can read the copy, since settings can hold keys. */
export function planBackup({ path, label }: Place): Change {
  let ending = '.bak';
  for (let count = 2; isPresent(path + ending); count++) ending = `.${count}.bak`;
  return { path: path + ending, label: label + ending, outcome: 'created', content: readFileSync(path), mode: 0o600 };
}

export async function applyChange({ path, label, outcome, content, mode }: Change): Promise<void> {
  if (outcome === 'removed') await rm(path);
  if (content !== undefined) await writeFileAtomically(path, content, { label, mode });
}
