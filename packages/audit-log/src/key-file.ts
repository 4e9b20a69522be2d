import { randomBytes, randomUUID } from 'node:crypto';
import { linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { AUDIT_FAULTS, type Message, type Wording } from '@sumikeshi/messages';
import { refuseSpecialFile, SumikeshiError, systemCause } from '@sumikeshi/text';

const KEY_BYTES = 32;

function unusableKey(path: string, setting: Wording, cause: Message): SumikeshiError {
  return SumikeshiError.of('audit-key-unusable', AUDIT_FAULTS.keyUnusable(setting, cause), path);
}

/** The key in a file, or undefined when there is no such file. An error names the `setting` that it is for. */
export function readKey(path: string, setting: Wording): Uint8Array | undefined {
  let hex: string;
  try {
    refuseSpecialFile(statSync(path));
    hex = readFileSync(path, 'utf8').trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw unusableKey(path, setting, systemCause(error));
  }
  // A damaged key is never replaced: the earlier lines could then not be found or checked again.
  if (!/^[0-9a-f]{64}$/i.test(hex)) throw unusableKey(path, setting, AUDIT_FAULTS.keyMalformed);
  return Buffer.from(hex, 'hex');
}

/** The key in a file, made on first use and readable by its owner only. */
export function ensureKey(path: string, setting: Wording): Uint8Array {
  const existing = readKey(path, setting);
  if (existing !== undefined) return existing;
  const draft = `${path}.${randomUUID()}`;
  let failure: unknown;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    try {
      writeFileSync(draft, `${randomBytes(KEY_BYTES).toString('hex')}\n`, { mode: 0o600, flush: true });
      // Unlike a rename, a link fails when another process has just made the key, so all of them agree on one.
      linkSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    failure = error;
  }
  const key = readKey(path, setting);
  if (key === undefined) throw unusableKey(path, setting, systemCause(failure));
  return key;
}
