/** A file that a commit adds or alters. One that it deletes is no change here. */
export interface FileChange {
  /** From the folder that was opened. Git does not say what encoding a name is in. */
  readonly path: Uint8Array;
  /** A link's content is its target. */
  readonly kind: 'file' | 'submodule' | 'unmerged';
  /** Whether no parent has a file at this path. */
  readonly isNewPath: boolean;
  readonly blob: string;
  /** Its blob in each parent that has it, under this name or the one that it was renamed from. */
  readonly earlier: readonly string[];
}

/** Nothing that a repository or a user has set may run a program, or leave a file out. */
export const RAW_DIFF = [
  '--raw',
  '-z',
  '--no-abbrev',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--ignore-submodules=none',
];

const SUBMODULE = '160000';
const ABSENT = '000000';

/** Git's `-z` output is read as Latin-1, which keeps every byte of a name in any encoding. */
export function bytesOf(field: string): Buffer {
  return Buffer.from(field, 'latin1');
}

/** Pops raw diff lines, plain or combined, off reversed fields for as long as they come. Only files below `prefix` are kept. */
export function readChanges(fields: string[], prefix: Buffer): FileChange[] {
  const changes: FileChange[] = [];
  while (fields.length > 0 && /^\n*(?::|$)/.test(fields.at(-1)!)) {
    // A colon for each parent, then the parents' modes and the new one, their blobs likewise, and a letter for each parent.
    const [, colons, rest] = /(:+)(.*)/.exec(fields.pop()!) ?? [];
    // `git log` puts an empty field between a merge and its files.
    if (colons === undefined) continue;
    const parents = colons.length;
    const words = rest!.split(' ');
    const [modes, blobs, status] = [words.slice(0, parents + 1), words.slice(parents + 1, -1), words.at(-1)!];
    if (parents === 1 && /^[RC]/.test(status)) fields.pop();
    const path = bytesOf(fields.pop()!);
    const isUnmerged = status === 'U';
    if ((modes[parents] === ABSENT && !isUnmerged) || !path.subarray(0, prefix.length).equals(prefix)) continue;
    changes.push({
      path: path.subarray(prefix.length),
      kind: isUnmerged ? 'unmerged' : modes[parents] === SUBMODULE ? 'submodule' : 'file',
      isNewPath: /^[ARC]+\d*$/.test(status),
      blob: blobs[parents]!,
      earlier: blobs.slice(0, parents).filter((_, at) => modes[at] !== ABSENT && modes[at] !== SUBMODULE),
    });
  }
  return changes;
}

/** What differs from every parent of a merge, given what differs from each. */
export function inEvery([first = [], ...others]: readonly (readonly FileChange[])[]): FileChange[] {
  const keyOf = ({ path }: FileChange): string => Buffer.from(path).toString('latin1');
  const byPath = others.map((changes) => new Map(changes.map((change) => [keyOf(change), change])));
  return first.flatMap((change) => {
    const all = [change, ...byPath.flatMap((changes) => changes.get(keyOf(change)) ?? [])];
    if (all.length <= others.length) return [];
    return { ...change, isNewPath: all.every((each) => each.isNewPath), earlier: all.flatMap((each) => each.earlier) };
  });
}
