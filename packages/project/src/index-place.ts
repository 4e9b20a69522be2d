import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureKey } from '@sumikeshi/audit-log';
import { AUDIT_FAULTS } from '@sumikeshi/messages';
import type { Project } from './project.js';
import { cacheFolder, indexKeyPath } from './state.js';

/** Unlike the audit key, this one guards nothing that cannot be made again, so a damaged one is replaced. */
function ensureIndexKey(path: string): Uint8Array {
  try {
    return ensureKey(path, AUDIT_FAULTS.index);
  } catch {
    rmSync(path, { force: true });
    return ensureKey(path, AUDIT_FAULTS.index);
  }
}

/** Where indexes are saved between runs. Without a key they are held in memory only, which costs only time. */
export function indexPlaceOf(project: Project): { readonly folder: string; readonly key: Uint8Array } | undefined {
  try {
    return { folder: join(cacheFolder(project), 'index'), key: ensureIndexKey(indexKeyPath(project)) };
  } catch {
    return undefined;
  }
}
