import { lstatSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const MANY_FILES = 200;

/**
 * Puts a whole file in a cache's folder, for its owner only, and keeps at most the newest `mostFiles` there. It does not wait for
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
  const names = readdirSync(dirname(path));
  if (names.length <= mostFiles) return;
  const files = names.map((name) => join(dirname(path), name)).map((file) => ({ file, at: lstatSync(file).mtimeMs }));
  // A large cache drops a tenth at once, or every save would have to look at every file.
  const kept = mostFiles > MANY_FILES ? mostFiles - mostFiles / 10 : mostFiles;
  for (const { file } of files.sort((a, b) => b.at - a.at).slice(kept)) rmSync(file);
}
