import { lstatSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isPresent } from '@sumikeshi/config-file';
import { CHECK_FAULTS } from '@sumikeshi/messages';
import { isWithin, realPathOf, systemCause } from '@sumikeshi/text';
import { readStored, type Stored } from '../content/stored.js';
import { isBelow, NEVER_WALKED, type AskedPaths } from '../project-paths.js';
import type { Tally } from '../tally.js';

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

function addUnreadable(tally: Tally, path: string, error: unknown): void {
  tally.addUnread({ path: path || '.' }, 'file-unreadable', CHECK_FAULTS.unreadable(systemCause(error)));
}

/** The files below a path, for when git lists none. Another repository within is given as one entry, as git gives it. */
function walk(root: string, start: Listed, tally: Tally, passedOver: RegExp | null = NEVER_WALKED): Listed[] {
  const visit = (entry: Listed): Listed[] => {
    const place = located(root, entry);
    try {
      if (!lstatSync(place).isDirectory()) return [entry];
      const names = readdirSync(place, 'buffer').sort(Buffer.compare);
      if (entry !== start && names.some((name) => name.toString() === '.git')) return [entry];
      return names
        .map((name) => listed(entry.path === '' ? name : Buffer.concat([entry.bytes, SLASH, name]), tally))
        .filter(({ path }) => !passedOver?.test(path.slice(start.path.length)))
        .flatMap(visit);
    } catch (error) {
      if (tally.admits(entry.path)) addUnreadable(tally, entry.path, error);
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
    tally.addUnread({ path: asked }, 'file-not-found', CHECK_FAULTS.notFound);
    return [];
  });
  return [...new Map(chosen.map((file) => [Buffer.from(file.bytes).toString('latin1'), file])).values()];
}

/** `lead` is put before the path of a file outside the project. */
async function checkFile(root: string, file: Listed, tally: Tally, lead: string): Promise<void> {
  const path = lead + file.path;
  tally.add(tally.inspector.inPath(file.path, undefined, lead));
  let stored: Stored | undefined;
  try {
    stored = readStored(located(root, file));
  } catch (error) {
    if (isPresent(located(root, file))) addUnreadable(tally, path, error);
    else tally.skipped.absent++;
    return;
  }
  if (stored === undefined) tally.skipped.repositories++;
  else await tally.addContent({ path }, stored);
}

/** Files to check, from one folder. */
interface Batch {
  readonly folder: string;
  readonly lead: string;
  readonly files: readonly Listed[];
}

/** All of a folder outside the project would be sent, with whatever its links lead to, so none of it may be skipped. */
function batchOutside(root: string, path: string, tally: Tally): Batch {
  const folder = dirname(path);
  const lead = `${relative(root, folder).split(sep).join('/')}/`;
  const start = listed(Buffer.from(basename(path)), tally);
  if (!isPresent(path)) {
    tally.addUnread({ path: lead + start.path }, 'file-not-found', CHECK_FAULTS.notFound);
    return { folder, lead, files: [] };
  }
  const files = walk(folder, start, tally, null);
  for (const file of files) {
    const stats = lstatSync(located(folder, file), { throwIfNoEntry: false });
    const leadsOut = stats?.isSymbolicLink() && !isWithin(path, realPathOf(join(folder, file.path)));
    const fault = leadsOut ? CHECK_FAULTS.linkOut : CHECK_FAULTS.repository;
    if (leadsOut || stats?.isDirectory()) tally.addUnread({ path: lead + file.path }, 'file-unreadable', fault);
  }
  return { folder, lead, files };
}

/** Checks the files as they are on disk: those that git tracks or would add, or without git, all of them. */
export async function checkWorkingFiles(
  root: string,
  { inside, outside }: AskedPaths,
  tally: Tally,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  const paths = inside.length + outside.length === 0 ? [''] : inside;
  const known = paths.length === 0 ? [] : (await tally.repository?.listFiles())?.map((bytes) => listed(bytes, tally));
  const files = [
    { folder: root, lead: '', files: choose(root, known, paths, tally) },
    ...outside.map((path) => batchOutside(root, path, tally)),
  ].flatMap((batch) =>
    batch.files.filter(({ path }) => tally.admits(batch.lead + path)).map((file) => ({ batch, file })),
  );
  for (const [done, { batch, file }] of files.entries()) {
    onProgress(done, files.length);
    await checkFile(batch.folder, file, tally, batch.lead);
  }
  onProgress(files.length, files.length);
}
