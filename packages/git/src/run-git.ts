import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join, resolve as absolute } from 'node:path';
import { SumikeshiError } from '@sumikeshi/text';

export interface GitOptions {
  /** The environment. Git's own variables are left out of it, since inside a hook they point at another repository. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

const TIME_LIMIT_MS = 10_000;
const MOST_BYTES = 64 * 1024 * 1024;
/** A repository's own settings could otherwise make a command that only reads start another program. */
const READ_ONLY = ['--no-pager', '-c', 'core.fsmonitor=false', '-c', 'log.showSignature=false'];

/** Starting git takes longer than looking. */
export function isInRepository(given: string): boolean {
  const folder = absolute(given);
  return existsSync(join(folder, '.git')) || (dirname(folder) !== folder && isInRepository(dirname(folder)));
}

/** What git prints, or undefined when there is no git or no repository. Git's own messages hold paths, and are dropped. */
export function runGit(folder: string, args: readonly string[], { env = {} }: GitOptions): Promise<string | undefined> {
  const others = Object.entries(env).filter(([name]) => !name.startsWith('GIT_'));
  const options = {
    cwd: folder,
    env: { ...Object.fromEntries(others), LC_ALL: 'C' },
    timeout: TIME_LIMIT_MS,
    maxBuffer: MOST_BYTES,
    windowsHide: true,
  };
  return new Promise((resolve, reject) => {
    execFile('git', [...READ_ONLY, ...args], options, (error, stdout, stderr) => {
      if (error === null) return resolve(stdout);
      if (error.code === 'ENOENT' || /not a git repository|invalid gitfile/.test(stderr)) return resolve(undefined);
      const cause = stderr.includes('safe.directory') ? 'it belongs to another user; see safe.directory' : 'git failed';
      reject(SumikeshiError.of('git-failed', `the repository cannot be read (${cause})`, folder));
    });
  });
}
