import { join, resolve } from 'node:path';
import type { Connection } from './connection.js';

const LONGEST_POINTER = 1024;
const POINTER =
  /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:([\da-f]{64})\r?\nsize \d+\s*$/;

/** The id of the content that a Git LFS pointer stands for. Undefined for any other file. */
export function lfsIdOf(bytes: Uint8Array): string | undefined {
  return bytes.length > LONGEST_POINTER ? undefined : POINTER.exec(Buffer.from(bytes).toString('latin1'))?.[1];
}

/** Gives the path at which Git LFS keeps a content once it has it. Git LFS itself is not run, since it would download. */
export async function openLfsStore(git: Connection): Promise<(id: string) => string> {
  const [common, storage = 'lfs'] = await Promise.all([
    git.text(['rev-parse', '--git-common-dir']),
    git.setting('lfs.storage', 'path'),
  ]);
  const objects = resolve(git.folder, common.replace(/\n$/, ''), storage, 'objects');
  return (id) => join(objects, id.slice(0, 2), id.slice(2, 4), id);
}
