import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { HISTORY, isInRepository, logOf, runGit, type GitOptions } from './run-git.js';

export interface Commit {
  readonly hash: string;
  /** The day on which it was written, as YYYY-MM-DD in its author's time zone. */
  readonly date: string;
  readonly message: string;
}

/**
 * The latest commits of the branch that is checked out, newest first. For a folder inside a repository, only those that
 * changed it, since its neighbours may be other clients'. It fails as `readProvenance` does.
 */
export async function readCommits(folder: string, most: number, options: GitOptions = {}): Promise<Commit[]> {
  if (!isInRepository(folder)) return [];
  const paths = existsSync(join(folder, '.git')) ? [] : ['.'];
  const args = [...logOf(most, '%H %as %B'), '-z', 'HEAD', '--', ...paths];
  const log = (await runGit(folder, args, options, HISTORY)) ?? '';
  return log.split('\0').flatMap((entry) => {
    const [, hash, date, message] = /^(\S+) (\S*) ([^]*)/.exec(entry) ?? [];
    return hash === undefined ? [] : { hash, date: date!, message: message! };
  });
}
