import { closeSync, constants, lstatSync, openSync, readdirSync, readFileSync, readlinkSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { isPresent } from '@sumikeshi/config-file';
import type { Repository } from '@sumikeshi/git';
import { describeSystemError } from '@sumikeshi/text';
import { isBelow, NEVER_WALKED } from '../project-paths.js';
import type { Tally } from '../tally.js';
import { MOST_BYTES, SAMPLE_BYTES, type Stored } from './content.js';

/** A file by its name's own bytes, which open it, and by their reading. */
interface Listed {
  readonly bytes: Uint8Array;
  readonly path: string;
}

const SLASH = Buffer.from('/');

function listed(bytes: Uint8Array, { inspector }: Tally): Listed {
  return { bytes, path: inspector.decodePath(bytes).replace(/\/$/, '') };
}

function located(root: string, { bytes }: Listed): Buffer {
  return Buffer.concat([Buffer.from(root), SLASH, bytes]);
}

function addUnreadable(tally: Tally, { path }: Listed, error: unknown): void {
  tally.addUnread({ path: path || '.' }, 'file-unreadable', `cannot be read (${describeSystemError(error)})`);
}

/** The files below a path, for when git lists none. Another repository within is given as one entry, as git gives it. */
function walk(root: string, start: Listed, tally: Tally): Listed[] {
  const visit = (entry: Listed): Listed[] => {
    const place = located(root, entry);
    try {
      if (!lstatSync(place).isDirectory()) return [entry];
      const names = readdirSync(place, 'buffer').sort(Buffer.compare);
      if (entry !== start && names.some((name) => name.toString() === '.git')) return [entry];
      return names
        .map((name) => listed(entry.path === '' ? name : Buffer.concat([entry.bytes, SLASH, name]), tally))
        .filter(({ path }) => !NEVER_WALKED.test(path.slice(start.path.length)))
        .flatMap(visit);
    } catch (error) {
      if (tally.admits(entry.path)) addUnreadable(tally, entry, error);
      return [];
    }
  };
  return visit(start);
}

/** A path that is asked for by name is read even if git ignores it. */
function choose(root: string, known: readonly Listed[] | undefined, paths: readonly string[], tally: Tally): Listed[] {
  const chosen = paths.flatMap((asked) => {
    const below = known?.filter(({ path }) => isBelow(asked, path));
    if (below !== undefined && (below.length > 0 || asked === '')) return below;
    if (isPresent(join(root, asked))) return walk(root, listed(Buffer.from(asked), tally), tally);
    tally.addUnread({ path: asked }, 'file-not-found', 'file not found');
    return [];
  });
  return [...new Map(chosen.map((file) => [Buffer.from(file.bytes).toString('latin1'), file])).values()];
}

/** A link's content is its target's name, as in git. Undefined for a folder, which is another repository. */
function readStored(place: Buffer): Stored | undefined {
  const stats = lstatSync(place);
  if (stats.isDirectory()) return undefined;
  const whole = (bytes: Buffer): Stored => ({ bytes, size: bytes.length });
  if (stats.isSymbolicLink()) return whole(readlinkSync(place, 'buffer'));
  // A pipe or a socket holds nothing that could be committed, and reading one could block for ever.
  if (!stats.isFile()) return whole(Buffer.alloc(0));
  if (stats.size <= MOST_BYTES) return whole(readFileSync(place));
  const file = openSync(place, constants.O_RDONLY);
  try {
    const bytes = Buffer.alloc(SAMPLE_BYTES);
    return { bytes: bytes.subarray(0, readSync(file, bytes)), size: stats.size };
  } finally {
    closeSync(file);
  }
}

async function checkFile(root: string, file: Listed, tally: Tally): Promise<void> {
  const { path } = file;
  tally.add(tally.inspector.inPath(path));
  let stored: Stored | undefined;
  try {
    stored = readStored(located(root, file));
  } catch (error) {
    if (isPresent(located(root, file))) addUnreadable(tally, file, error);
    else tally.skipped.absent++;
    return;
  }
  if (stored === undefined) tally.skipped.repositories++;
  else await tally.addContent({ path }, stored);
}

/** Checks the files as they are on disk: those that git tracks or would add, or without git, all of them. */
export async function checkWorkingFiles(
  root: string,
  repository: Repository | undefined,
  paths: readonly string[],
  tally: Tally,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  const known = (await repository?.listFiles())?.map((bytes) => listed(bytes, tally));
  const all = choose(root, known, paths.length === 0 ? [''] : paths, tally);
  const files = all.filter(({ path }) => tally.admits(path));
  for (const [done, file] of files.entries()) {
    onProgress(done, files.length);
    await checkFile(root, file, tally);
  }
  onProgress(files.length, files.length);
}
