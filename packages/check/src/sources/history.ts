import type { FileChange, Repository, Revision } from '@sumikeshi/git';
import { CHECK_FAULTS } from '@sumikeshi/messages';
import { MOST_BYTES, type Stored } from '../content/stored.js';
import { privateFileAt } from '../finding.js';
import { isBelow } from '../project-paths.js';
import type { Tally } from '../tally.js';

/** The changes of one commit, or with no hash, the staged ones. */
interface ChangeSet {
  readonly hash?: string;
  readonly changes: readonly FileChange[];
}

async function readAll(repository: Repository, ids: readonly string[]): Promise<Stored[]> {
  const blobs: Stored[] = [];
  for await (const blob of repository.readBlobs(ids, MOST_BYTES)) if (blob !== undefined) blobs.push(blob);
  return blobs;
}

/** Checks what each set of changes adds: new paths, and the names that a file has more of than before. */
export async function checkChanges(
  repository: Repository,
  sets: readonly ChangeSet[],
  paths: readonly string[],
  tally: Tally,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  const versions = sets
    .flatMap(({ hash, changes }) =>
      changes.map((change) => ({ change, path: tally.inspector.decodePath(change.path), commit: hash })),
    )
    .filter(({ path }) => (paths.length === 0 || paths.some((asked) => isBelow(asked, path))) && tally.admits(path));
  // A file that is only renamed adds nothing, even if it cannot be read. The audit log is a finding by its place alone.
  const adds = ({ change, path }: (typeof versions)[number]): boolean =>
    change.kind === 'file' && (!change.earlier.includes(change.blob) || privateFileAt(path) !== undefined);
  const ids = versions.filter(adds).map(({ change }) => change.blob);
  const blobs = repository.readBlobs(ids, MOST_BYTES);
  try {
    for (const [done, version] of versions.entries()) {
      onProgress(done, versions.length);
      const { change, path, commit } = version;
      if (change.isNewPath) tally.add(tally.inspector.inPath(path, commit));
      if (change.kind === 'submodule') tally.skipped.repositories++;
      if (change.kind === 'unmerged') tally.addUnread(version, 'file-unreadable', CHECK_FAULTS.conflict);
      if (!adds(version)) continue;
      const { value: blob } = await blobs.next();
      if (blob) await tally.addContent(version, blob, () => readAll(repository, change.earlier));
      else tally.addLacking(version, CHECK_FAULTS.notFetched);
    }
  } finally {
    await blobs.return();
  }
  onProgress(versions.length, versions.length);
}

/** Checks what a commit says besides its files. */
export function checkRevision({ hash: commit, author, committer, message }: Revision, tally: Tally): void {
  const { inspector } = tally;
  tally.checked.commits++;
  tally.add(inspector.inLabel(author, { where: 'author', commit }));
  if (committer !== author) tally.add(inspector.inLabel(committer, { where: 'committer', commit }));
  tally.add(inspector.inMessage([message], { commit }));
}

export function noteChanges(sets: readonly ChangeSet[], { inspector }: Tally): void {
  for (const { path } of sets.flatMap(({ changes }) => changes))
    inspector.changing.add(Buffer.from(path).toString().normalize('NFC'));
}
