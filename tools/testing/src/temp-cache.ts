import { randomUUID } from 'node:crypto';
import { linkSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempFolder } from './temp-folder.js';

/** The unpacked tokenizer and the compiled program. They are slow to make, the same for every test, and hold no text of theirs. */
const SHARED = join(tmpdir(), 'sumikeshi-test-shared-cache');
const OWNER_ONLY = 0o700;

function sharedFilesIn(cache: string): string[] {
  return ['.', 'code'].flatMap((folder) => {
    mkdirSync(join(cache, folder), { recursive: true, mode: OWNER_ONLY });
    return readdirSync(join(cache, folder))
      .filter((name) => name.endsWith('.bin'))
      .map((name) => join(folder, name));
  });
}

function inodesIn(cache: string): Map<string, number> {
  return new Map(sharedFilesIn(cache).map((file) => [file, statSync(join(cache, file)).ino]));
}

/** The program replaces a cache's file and never edits one, so a link is as good as a copy. */
function link(from: string, to: string): void {
  const draft = `${to}.${randomUUID()}`;
  try {
    linkSync(from, draft);
    renameSync(draft, to);
  } catch {
    // A run beside this one has dropped the file, which costs only time.
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A folder for XDG_CACHE_HOME until the calling test ends. It starts with nothing but the files that all tests share. */
export function tempCache(): string {
  const folder = tempFolder();
  const own = join(folder, 'sumikeshi');
  mkdirSync(join(own, 'code'), { recursive: true, mode: OWNER_ONLY });
  for (const file of sharedFilesIn(SHARED)) link(join(SHARED, file), join(own, file));
  const given = inodesIn(own);
  // Hooks run in reverse, so this one comes before the folder is removed.
  onTestFinished(() => {
    const left = inodesIn(own);
    for (const [file, inode] of left) if (given.get(file) !== inode) link(join(own, file), join(SHARED, file));
    // The launcher drops the code of old builds.
    for (const file of given.keys()) if (!left.has(file)) rmSync(join(SHARED, file), { force: true });
  });
  return folder;
}
