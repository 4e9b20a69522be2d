import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { writeFileAtomically } from '@sumikeshi/text';

/** Files by their paths below a folder, with forward slashes. */
export type Contents = ReadonlyMap<string, string | Uint8Array>;

function filesBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.split(sep).join('/'));
}

export function readFolder(folder: string): Contents {
  return new Map(filesBelow(folder).map((path) => [path, readFileSync(join(folder, path))]));
}

/** Renames each changed file into place, in order, so that a program running from the folder never misses one. */
export async function updateFolder(folder: string, contents: Contents): Promise<void> {
  for (const [path, content] of contents) {
    const target = join(folder, path);
    if (existsSync(target) && readFileSync(target).equals(Buffer.from(content))) continue;
    await writeFileAtomically(target, content);
  }
}

/** Removes the files that are not among `contents`. */
export function pruneFolder(folder: string, contents: Contents): void {
  for (const path of filesBelow(folder)) if (!contents.has(path)) rmSync(join(folder, path));
}
