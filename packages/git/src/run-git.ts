import { execFile, spawn, spawnSync, type ChildProcessByStdio } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve as absolute } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { GIT_FAULTS, type Message } from '@sumikeshi/messages';
import { findProgram, SumikeshiError, upFrom } from '@sumikeshi/text';

export interface GitOptions {
  /** The environment. Git's variables, but for its settings, are left out: inside a hook they point at another repository. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

const SECOND_MS = 1000;
const USUAL_SECONDS = 10;
/** A repository's own settings could otherwise make a command that only reads start another program. */
const READ_ONLY = ['--no-pager', '-c', 'core.fsmonitor=false', '-c', 'log.showSignature=false'];
/** A partial clone would fetch each object that it lacks. A git that predates the first setting is left no protocol. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' };

/** Starting git takes longer than looking. */
export function isInRepository(folder: string): boolean {
  return upFrom(absolute(folder)).some((each) => existsSync(join(each, '.git')));
}

/** How a command differs from a quick question. */
export interface Run {
  /** How long to wait for it. Ten by default, so that a hook answers before its caller gives up. */
  readonly seconds?: number;
  /** Git says no by exiting with an error, which then gives undefined. Being stopped is still a failure. */
  readonly mayRefuse?: boolean;
  /** It reads the index of the commit that is being made, which for `git commit -a` or `git commit FILE` is a temporary one. */
  readonly ofThisCommit?: boolean;
  /** Its standard input. */
  readonly lines?: readonly string[];
}

/** Reading thousands of commits takes under a second, but far longer from a cold or busy disk. */
export const HISTORY: Run = { seconds: 60 };

/** A log of the latest commits. A new repository has no HEAD, and a sync program can leave a branch that leads nowhere. */
export function logOf(most: number, format: string): string[] {
  return ['log', '--ignore-missing', `--max-count=${most}`, '--encoding=UTF-8', `--format=${format}`];
}

/** The program, arguments and options with which any git command is started. Undefined when there is no git. */
function invocationOf(
  folder: string,
  args: readonly string[],
  { env = {} }: GitOptions,
  { ofThisCommit = false }: Run = {},
): [string, string[], { cwd: string; env: NodeJS.ProcessEnv; windowsHide: true }] | undefined {
  const program = findProgram('git', env);
  if (program === undefined) return undefined;
  const isKept = (name: string): boolean =>
    !name.startsWith('GIT_') || name.startsWith('GIT_CONFIG_') || (ofThisCommit && name === 'GIT_INDEX_FILE');
  const kept = Object.fromEntries(Object.entries(env).filter(([name]) => isKept(name)));
  return [
    program,
    [...READ_ONLY, ...args],
    { cwd: folder, env: { ...kept, ...OFFLINE, LC_ALL: 'C' }, windowsHide: true },
  ];
}

/** Starts a command whose output is too large to hold. */
export function startGit(
  folder: string,
  args: readonly string[],
  options: GitOptions,
): ChildProcessByStdio<Writable, Readable, null> {
  const [program, all, spawning] = invocationOf(folder, args, options) ?? noGit(folder);
  return spawn(program, all, { ...spawning, stdio: ['pipe', 'pipe', 'ignore'] });
}

/** The failures that a user can mend, by words of git's own message. */
function causeIn(said: string): Message | undefined {
  const causes = {
    'safe.directory': GIT_FAULTS.otherOwner,
    'promisor remote': GIT_FAULTS.partialClone,
  };
  return Object.entries(causes).find(([words]) => said.includes(words))?.[1];
}

export function gitFailure(folder: string, cause: Message = GIT_FAULTS.failed): SumikeshiError {
  return SumikeshiError.of('git-failed', GIT_FAULTS.unreadable(cause), folder);
}

function noGit(folder: string): never {
  throw gitFailure(folder, GIT_FAULTS.missing);
}

/**
 * All that git prints, or undefined when there is no git or no repository. Git's own messages hold paths, and are dropped.
 *
 * `execFile`'s own `timeout` is not used. It also counts the time that this process is too busy to read, and then throws
 * away the unread output, so that a git that had finished seems to have printed nothing.
 */
export function runGitForBytes(
  folder: string,
  args: readonly string[],
  options: GitOptions,
  run: Run = {},
): Promise<Buffer | undefined> {
  const invocation = invocationOf(folder, args, options, run);
  if (invocation === undefined) return Promise.resolve(undefined);
  const [program, all, spawning] = invocation;
  return new Promise((resolve, reject) => {
    const child = execFile(
      program,
      all,
      { ...spawning, maxBuffer: Infinity, encoding: 'buffer' },
      (error, stdout, stderr) => {
        clearInterval(clock);
        if (error === null) return resolve(stdout);
        if (child.killed) return reject(gitFailure(folder, GIT_FAULTS.timedOut));
        const said = stderr.toString();
        const isNo = run.mayRefuse === true && typeof error.code === 'number';
        if (isNo || error.code === 'ENOENT' || /not a git repository|invalid gitfile/.test(said))
          return resolve(undefined);
        reject(gitFailure(folder, causeIn(said)));
      },
    );
    // A git that has failed closes the pipe, and its exit tells why.
    child.stdin!.on('error', () => undefined).end(run.lines?.map((line) => `${line}\n`).join(''));
    // However long this process is busy, an interval fires only once for it.
    let secondsLeft = run.seconds ?? USUAL_SECONDS;
    const clock = setInterval(() => --secondsLeft === 0 && child.kill('SIGKILL'), SECOND_MS);
  });
}

export async function runGit(...how: Parameters<typeof runGitForBytes>): Promise<string | undefined> {
  return (await runGitForBytes(...how))?.toString();
}

/** For a caller that cannot wait asynchronously. A missing git is a failure too, and a refusal gives nothing. */
export function runGitNow(
  folder: string,
  args: readonly string[],
  options: GitOptions,
  { seconds = USUAL_SECONDS, mayRefuse }: Run = HISTORY,
): string {
  const [program, all, spawning] = invocationOf(folder, args, options) ?? noGit(folder);
  const limits = { maxBuffer: Infinity, timeout: seconds * SECOND_MS };
  const { status, stdout } = spawnSync(program, all, { ...spawning, ...limits, encoding: 'utf8' });
  if (status === 0 || (status === 1 && mayRefuse)) return stdout;
  throw gitFailure(folder);
}
