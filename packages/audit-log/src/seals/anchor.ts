import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { AUDIT_FAULTS } from '@sumikeshi/messages';
import { storedLines } from '../stored-lines.js';
import { DIGEST_LENGTH, parseSeal, type Seal } from './seal.js';
import type { Sealing } from './sealing.js';

export const ANCHOR_LABEL = AUDIT_FAULTS.anchor;

/**
 * Names a project by its folder's inode and time of birth, and not by its path. Both stay when it is renamed or moved, and
 * a copy or a fresh clone gets new ones. `.git` counts too, since a clone can be made into a folder that was emptied.
 */
function placeOf(project: string): string | undefined {
  const root = statSync(project, { bigint: true });
  // Inodes are used again, so without a time of birth a new folder could be taken for one that was deleted.
  if (root.birthtimeNs === 0n) return undefined;
  const git = statSync(join(project, '.git'), { bigint: true, throwIfNoEntry: false });
  const identity = [root.ino, root.birthtimeNs, git?.ino, git?.birthtimeNs].join();
  return createHash('sha256').update(identity).digest('hex').slice(0, DIGEST_LENGTH);
}

/** The file that keeps a copy of a project folder's newest seal. */
export interface Anchor {
  readonly place: string;
  readonly path: string;
  readonly seal: Seal | undefined;
}

/** Undefined when this log can have no anchor. */
export async function readAnchor({ anchor }: Sealing): Promise<Anchor | undefined> {
  const place = anchor && placeOf(anchor.project);
  if (anchor === undefined || place === undefined) return undefined;
  const path = join(anchor.folder, place);
  let seal: Seal | undefined;
  for await (const { text } of storedLines(path, ANCHOR_LABEL, true)) seal ??= parseSeal(text);
  return { place, path, seal };
}
