// write-file-atomic and atomically are not used: when the disk fills, both rename the part that fitted over the old file
// and report success.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { mkdir, open, realpath, rename, stat, writeFile, type FileHandle } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { FILE_FAULTS, type Wording } from '@sumikeshi/messages';
import { nearestExisting } from '../folders/folders.js';
import { SumikeshiError } from '../problems.js';
import { withCleanUp } from './unfinished.js';

type Content = string | Uint8Array | AsyncIterable<string>;

function createTemporary(folder: string, made: string[], mode?: number): string {
  const path = join(folder, `.sumikeshi-${randomUUID()}.tmp`);
  writeFileSync(path, '', { flag: 'wx', mode });
  made.push(path);
  return path;
}

/** An open file that has no name, so that nothing is left of it however the process ends. */
function openUnnamed(near: string): Promise<FileHandle> {
  const folder = nearestExisting(dirname(resolve(near)));
  return withCleanUp((made) => open(createTemporary(folder, made, 0o600), 'r+'));
}

async function swapIn(target: string, content: Parameters<typeof writeFile>[1], mode?: number): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  await withCleanUp(async (made) => {
    const temporary = createTemporary(dirname(target), made, mode === undefined ? undefined : 0o600);
    const file = await open(temporary, 'r+');
    try {
      if (mode !== undefined) await file.chmod(mode);
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  });
}

async function replaceFile(path: string, content: Content, newMode?: number): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A pipe or a device such as /dev/stdout must be written to, not replaced.
  if (existing !== undefined && !existing.isFile()) return writeFile(path, content);
  const target = existing === undefined ? path : await realpath(path);
  const mode = existing?.mode ?? newMode;
  if (typeof content === 'string' || content instanceof Uint8Array) return swapIn(target, content, mode);
  // Making a stream's content can keep the process too busy to clean up after a signal.
  const spool = await openUnnamed(target);
  try {
    await writeFile(spool, content);
    await swapIn(target, spool.createReadStream({ start: 0, autoClose: false }), mode);
  } finally {
    await spool.close();
  }
}

/**
 * Writes a whole file or nothing, making its folder if need be. An existing file keeps its permissions, and a link
 * to it stays a link; `mode` is for a new one. Content may be a stream: if that fails halfway, the old file is left as it was.
 */
export async function writeFileAtomically(
  path: string,
  content: Content,
  { label = path, mode }: { readonly label?: Wording; readonly mode?: number } = {},
): Promise<void> {
  try {
    await replaceFile(path, content, mode);
  } catch (error) {
    throw SumikeshiError.from(
      error,
      'file-unwritable',
      FILE_FAULTS.unwritable(label),
      label === path ? undefined : path,
    );
  }
}
