import { lstatSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Puts a whole file in a cache's folder, for its owner only, and keeps the newest `mostFiles` there. It does not wait for
 * the disk, so the reader must check the content. It throws Node's own errors.
 */
export function saveCacheFile(path: string, bytes: Uint8Array, mostFiles: number): void {
  const temporary = `${path}.${Math.random().toString(36).slice(2)}`;
  try {
    writeFileSync(temporary, bytes, { flag: 'wx', mode: 0o600 });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
  const paths = readdirSync(dirname(path)).map((name) => join(dirname(path), name));
  const newestFirst = paths.sort((a, b) => lstatSync(b).mtimeMs - lstatSync(a).mtimeMs);
  for (const old of newestFirst.slice(mostFiles)) rmSync(old);
}
