import { execFileSync } from 'node:child_process';

export interface History {
  /** One commit for each, as `Name <address>`. */
  readonly authors?: readonly string[];
  readonly message?: string;
  readonly remotes?: readonly string[];
}

/** Runs git without the machine's own settings, or the variables of a hook that started the tests. */
export function git(folder: string, ...args: string[]): void {
  const env = { PATH: process.env['PATH'], GIT_CONFIG_NOSYSTEM: '1' };
  const committer = ['-c', 'user.name=test', '-c', 'user.email=test@localhost'];
  execFileSync('git', [...committer, ...args], { cwd: folder, env, stdio: 'pipe' });
}

/** Makes a folder a repository if it is not one, and adds empty commits and remotes to it. */
export function gitRepository(folder: string, { authors = [], message = 'Work', remotes = [] }: History = {}): string {
  git(folder, 'init');
  for (const author of authors) git(folder, 'commit', '--allow-empty', `--author=${author}`, '--message', message);
  remotes.forEach((address, at) => git(folder, 'remote', 'add', `remote${at}`, address));
  return folder;
}
