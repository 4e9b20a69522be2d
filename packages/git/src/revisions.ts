import { bytesOf, RAW_DIFF, readChanges, type FileChange } from './changes.js';
import type { Connection } from './connection.js';

/** A commit, with all that it brought into the history. */
export interface Revision {
  readonly hash: string;
  /** As `Name <address>`, whatever `.mailmap` says. */
  readonly author: string;
  readonly committer: string;
  readonly message: string;
  /** Whether a shallow clone lacks its parents, so that all of its files seem new. */
  readonly isCutOff: boolean;
  /** For a merge, only what no parent has. */
  readonly changes: readonly FileChange[];
}

const FORMAT = '--format=%H%x00%P%x00%an <%ae>%x00%cn <%ce>%x00%B';
const HOW = ['--reverse', '--root', '-c', '--full-history', '--no-notes', '--encoding=UTF-8', FORMAT];

/** Oldest first. A revision that git lacks is passed over. Below a `prefix`, only the commits that changed that folder. */
export async function readRevisions(
  git: Connection,
  revisions: readonly string[],
  { prefix, isShallow }: { readonly prefix: string; readonly isShallow: boolean },
): Promise<Revision[]> {
  // Given no commit to start from, git would take HEAD.
  if (revisions.every((each) => each.startsWith('^'))) return [];
  const args = ['log', ...RAW_DIFF, await git.renames(), ...HOW, '--ignore-missing', '--stdin', '--'];
  const fields = (await git.fields([...args, ...(prefix === '' ? [] : ['.'])], { lines: revisions })).reverse();
  const text = (): string => bytesOf(fields.pop()!).toString();
  const read: Revision[] = [];
  // The output ends in a NUL, so its last field is empty.
  while (fields.length > 1) {
    const [hash, parents, author, committer, message] = [text(), text(), text(), text(), text()];
    const isCutOff = isShallow && parents === '';
    read.push({ hash, author, committer, message, isCutOff, changes: readChanges(fields, Buffer.from(prefix)) });
  }
  return read;
}
