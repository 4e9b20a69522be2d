import { randomUUID } from 'node:crypto';
import { mkdir, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describeSystemError, SumikeshiError } from '../problems.js';

type Content = string | Uint8Array | AsyncIterable<string>;

async function replaceFile(path: string, content: Content): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A pipe or a device such as /dev/stdout must be written to, not replaced.
  if (existing !== undefined && !existing.isFile()) return writeFile(path, content);
  const target = existing === undefined ? path : await realpath(path);
  await mkdir(dirname(target), { recursive: true });
  const temporary = join(dirname(target), `.sumikeshi-${randomUUID()}.tmp`);
  try {
    const file = await open(temporary, 'wx');
    try {
      if (existing !== undefined) await file.chmod(existing.mode);
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  } finally {
    await rm(temporary, { force: true });
  }
}

/**
 * Writes a whole file or nothing, making its folder if need be. An existing file keeps its permissions, and a link
 * to it stays a link. Content may be a stream: if that fails halfway, the old file is left as it was.
 */
export async function writeFileAtomically(
  path: string,
  content: Content,
  { label = path }: { readonly label?: string } = {},
): Promise<void> {
  try {
    await replaceFile(path, content);
  } catch (error) {
    if (error instanceof SumikeshiError) throw error;
    const message = `${label}: cannot be written (${describeSystemError(error)})`;
    throw new SumikeshiError('file-unwritable', message, label === path ? undefined : path);
  }
}
