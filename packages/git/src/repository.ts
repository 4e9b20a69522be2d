import { existsSync, readFileSync } from 'node:fs';
import { GIT_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { readBlobs, type Blob } from './blobs.js';
import { bytesOf, inEvery, RAW_DIFF, readChanges, type FileChange } from './changes.js';
import { Connection } from './connection.js';
import { locateGitFile, wayToRepository, type WorkOptions } from './git-folder.js';
import { openLfsStore } from './lfs.js';
import { listRefs, readTargets, type Ref, type Target } from './refs.js';
import { readDestination, REMOTES_RECORD, withNewRemotes, type Destination } from './remotes.js';
import { readRevisions, type Revision } from './revisions.js';
import { HISTORY, runGit, type Run } from './run-git.js';

/** The part of a repository that is in one folder. Nothing that it does uses the network. */
export interface Repository {
  /** Where the folder is in the repository, with a final slash. It is empty at the top. */
  readonly prefix: string;
  /** The tracked files, and those that `git add .` would add. A repository within ends in a slash, unless it is a submodule. */
  listFiles(): Promise<Uint8Array[]>;
  /** The top folder of the main checkout and of each linked worktree. Some may be gone. */
  listWorktrees(): Promise<string[]>;
  listRefs(): Promise<Ref[]>;
  readTargets(hashes: readonly string[]): Promise<Target[]>;
  /** What is known of where a push to this remote goes, given by its name or address. */
  readDestination(remote: string): Promise<Destination>;
  /** What `REMOTES_RECORD` should hold. Undefined when it does already. */
  updatedRemotesRecord(): Promise<string | undefined>;
  /** What the next commit would change, or inside a hook, the commit that is being made. */
  readStaged(): Promise<FileChange[]>;
  /** The hashes that a revision range means, with `^` before each that it leaves out. A wrong one is an `invalid-request`. */
  resolveRange(range: string): Promise<string[]>;
  /** The commits that such hashes lead to, oldest first. */
  readRevisions(revisions: readonly string[]): Promise<Revision[]>;
  readBlobs(ids: readonly string[], maxBytes: number): AsyncGenerator<Blob | undefined, void>;
  /** Where the content with this `lfsIdOf` is, if it has been downloaded. */
  locateLfsContent(id: string): Promise<string>;
  /** One of git's settings, if it is set. */
  readSetting(key: string): Promise<string | undefined>;
}

const LOOK_UP: Run = { ...HISTORY, mayRefuse: true };

/** Undefined without git, or outside a repository. It fails as `readProvenance` does. */
export async function openRepository(folder: string, options: WorkOptions = {}): Promise<Repository | undefined> {
  const way = wayToRepository(folder, options);
  const facts =
    way && (await runGit(folder, [...way, 'rev-parse', '--is-shallow-repository', '--show-prefix'], options));
  if (way === undefined || facts === undefined) return undefined;
  const isShallow = facts.startsWith('true');
  const prefix = facts.slice(facts.indexOf('\n') + 1, -1);
  const git = new Connection(folder, way, options);
  const readGitFile = async (name: string): Promise<string> => {
    const path = await locateGitFile(folder, name, options);
    return path !== undefined && existsSync(path) ? readFileSync(path, 'utf8') : '';
  };
  let lfsStore: ReturnType<typeof openLfsStore> | undefined;

  return {
    prefix,
    async listFiles() {
      const fields = await git.fields(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
      // A file with a conflict is listed once for each side.
      return [...new Set(fields)].filter((path) => path !== '').map(bytesOf);
    },

    async listWorktrees() {
      const list = await git.text(['worktree', 'list', '--porcelain']);
      return Array.from(list.matchAll(/^worktree (.+)\n(?!bare)/gm), ([, top]) => top!);
    },

    async readStaged() {
      const [heads, renames] = await Promise.all([readGitFile('MERGE_HEAD'), git.renames()]);
      const merged = heads.match(/^[\da-f]+$/gm);
      // With no commit named, git compares with HEAD, or with nothing before the first commit.
      const parents = [[], ...(merged ?? []).map((hash) => [hash])];
      const diffs = parents.map((parent) =>
        git.fields(['diff', '--cached', ...RAW_DIFF, renames, ...parent, '--'], { ofThisCommit: true }),
      );
      return inEvery((await Promise.all(diffs)).map((fields) => readChanges(fields.reverse(), Buffer.from(prefix))));
    },

    async readDestination(remote) {
      const [record, fetchHead] = await Promise.all([readGitFile(REMOTES_RECORD), readGitFile('FETCH_HEAD')]);
      return readDestination(git, remote, { record, fetchHead });
    },

    async updatedRemotesRecord() {
      const record = await readGitFile(REMOTES_RECORD);
      const updated = await withNewRemotes(git, record);
      return updated === record ? undefined : updated;
    },

    async resolveRange(range) {
      const output = /^[^-\0][^\0]*$/.test(range) ? await git.text(['rev-parse', range, '--'], LOOK_UP) : '';
      const revisions = output.match(/^\^?[\da-f]+$/gm) ?? [];
      // Git takes any full hash for a revision, whether or not it has the commit.
      const exists = (): Promise<string[]> =>
        git.fields(['rev-list', '--max-count=0', '--stdin'], { ...LOOK_UP, lines: revisions });
      if (revisions.length > 0 && (await exists()).length > 0) return revisions;
      throw SumikeshiError.of(
        'invalid-request',
        isShallow ? GIT_FAULTS.shallow(GIT_FAULTS.notRange) : GIT_FAULTS.notRange,
        range,
      );
    },

    readRevisions: (revisions) => readRevisions(git, revisions, { prefix, isShallow }),
    listRefs: () => listRefs(git),
    readTargets: (hashes) => readTargets(git, hashes),
    readBlobs: (ids, maxBytes) => readBlobs(git, ids, maxBytes),
    locateLfsContent: async (id) => (await (lfsStore ??= openLfsStore(git)))(id),
    readSetting: (key) => git.setting(key),
  };
}
