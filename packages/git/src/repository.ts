import { existsSync, readFileSync } from 'node:fs';
import { SumikeshiError } from '@sumikeshi/text';
import { readBlobs, type Blob } from './blobs.js';
import { bytesOf, inEvery, RAW_DIFF, readChanges, type FileChange } from './changes.js';
import { gitFailure, isInRepository, runGit, runGitForBytes, type GitOptions } from './run-git.js';
import { locateGitFile } from './tracking.js';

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

/** The part of a repository that is in one folder. */
export interface Repository {
  /** Where the folder is in the repository, with a final slash. It is empty at the top. */
  readonly prefix: string;
  /** The tracked files, and those that `git add .` would add. A repository within ends in a slash, unless it is a submodule. */
  listFiles(): Promise<Uint8Array[]>;
  /** What the next commit would change, or inside a hook, the commit that is being made. */
  readStaged(): Promise<FileChange[]>;
  /** The commits of a revision range, oldest first. A range that git does not know is an `invalid-request`. */
  readRange(range: string): Promise<Revision[]>;
  readBlobs(ids: readonly string[], maxBytes: number): AsyncGenerator<Blob | undefined, void>;
  /** One of git's settings, if it is set. */
  readSetting(key: string): Promise<string | undefined>;
}

const SETTINGS_OFF = ['diff.relative', 'log.mailmap', 'log.follow'];
const AS_STORED = ['--no-replace-objects', ...SETTINGS_OFF.flatMap((key) => ['-c', `${key}=false`])];
const REVISION = '--format=%H%x00%P%x00%an <%ae>%x00%cn <%ce>%x00%B';

/** Undefined without git, or outside a repository. It fails as `readProvenance` does. */
export async function openRepository(folder: string, options: GitOptions = {}): Promise<Repository | undefined> {
  if (!isInRepository(folder)) return undefined;
  const facts = await runGit(folder, ['rev-parse', '--is-shallow-repository', '--show-prefix'], options);
  if (facts === undefined) return undefined;
  const isShallow = facts.startsWith('true');
  const prefix = facts.slice(facts.indexOf('\n') + 1, -1);

  const run = async (args: readonly string[], ofThisCommit = false): Promise<string[]> => {
    const output = await runGitForBytes(folder, [...AS_STORED, ...args], options, { seconds: Infinity, ofThisCommit });
    if (output === undefined) throw gitFailure(folder);
    return output.toString('latin1').split('\0');
  };
  const changesIn = (reversed: string[]): FileChange[] => readChanges(reversed, Buffer.from(prefix));

  return {
    prefix,
    async listFiles() {
      const fields = await run(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
      // A file with a conflict is listed once for each side.
      return [...new Set(fields)].filter((path) => path !== '').map(bytesOf);
    },

    async readStaged() {
      const heads = await locateGitFile(folder, 'MERGE_HEAD', options);
      const merged = heads !== undefined && existsSync(heads) ? readFileSync(heads, 'utf8').match(/^[\da-f]+$/gm) : [];
      // With no commit named, git compares with HEAD, or with nothing before the first commit.
      const parents = [[], ...(merged ?? []).map((hash) => [hash])];
      const diffs = parents.map((parent) => run(['diff', '--cached', ...RAW_DIFF, ...parent, '--'], true));
      return inEvery((await Promise.all(diffs)).map((fields) => changesIn(fields.reverse())));
    },

    async readRange(range) {
      const isKnown =
        /^[^-\0][^\0]*$/.test(range) &&
        (await runGit(folder, ['rev-list', '--max-count=0', range, '--'], options, { mayRefuse: true })) !== undefined;
      if (!isKnown) {
        const message = 'that is no range of commits in this repository. Give one such as origin/main..HEAD.';
        throw SumikeshiError.of('invalid-request', message + (isShallow ? ' This clone is shallow.' : ''), range);
      }
      const within = prefix === '' ? [] : ['.'];
      const how = ['--reverse', '--root', '-c', '--full-history', '--no-notes', '--encoding=UTF-8', REVISION];
      const fields = (await run(['log', ...RAW_DIFF, ...how, range, '--', ...within])).reverse();
      const text = (): string => bytesOf(fields.pop()!).toString();
      const revisions: Revision[] = [];
      // The output ends in a NUL, so its last field is empty.
      while (fields.length > 1) {
        const [hash, parents, author, committer, message] = [text(), text(), text(), text(), text()];
        const isCutOff = isShallow && parents === '';
        revisions.push({ hash, author, committer, message, isCutOff, changes: changesIn(fields) });
      }
      return revisions;
    },

    readBlobs: (ids, maxBytes) => readBlobs(folder, ids, maxBytes, options),

    async readSetting(key) {
      const value = await runGit(folder, ['config', '-z', '--default', '', '--get', '--', key], options);
      return value?.slice(0, -1) || undefined;
    },
  };
}
