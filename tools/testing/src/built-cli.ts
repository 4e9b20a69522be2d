import { spawn } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { tempCache } from './temp-cache.js';
import { tempFolder, type Files } from './temp-folder.js';

export const REPOSITORY = fileURLToPath(new URL('../../../', import.meta.url));
export const CLI = join(REPOSITORY, 'dist/js/cli.js');

export interface RunOptions {
  readonly input?: string | Uint8Array;
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
  /** Flags for Node itself. */
  readonly node?: readonly string[];
}

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** A temporary machine: `home/`, and the current project `work/app/` with its siblings in `work/`. */
export interface Machine {
  readonly folder: string;
  readonly home: string;
  readonly root: string;
  /** All the variables that a process on this machine gets. */
  readonly env: Record<string, string>;
  /** Runs the built CLI in the current project. */
  run(args: readonly string[], options?: RunOptions): Promise<Outcome>;
  /** A file's text, by its path from the current project. */
  read(path: string): string;
  auditLines(): Record<string, unknown>[];
  /** What an audit line has for a query, once a search has made the machine's key. */
  hashOf(query: string): string;
}

/** `files` are relative to the machine's folder. */
export function machine(files: Files = {}): Machine {
  const folder = tempFolder({ 'home/': '', 'work/app/.claude/': '', ...files });
  const [home, root] = [join(folder, 'home'), join(folder, 'work/app')];
  const env = { PATH: process.env['PATH'] ?? '', HOME: home, XDG_CACHE_HOME: tempCache() };
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const log = '.claude/state/audit/cross-project-search.jsonl';
  return {
    folder,
    home,
    root,
    env,
    read,
    async run(args, { input = '', cwd = root, node = [], ...options } = {}) {
      const child = spawn(process.execPath, [...node, CLI, ...args], { cwd, env: { ...env, ...options.env } });
      child.stdin.on('error', () => undefined).end(input);
      const [stdout, stderr, [status]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      return { status: status as number | null, stdout, stderr };
    },
    hashOf: (query) =>
      createHmac('sha256', Buffer.from(readFileSync(join(home, '.claude/sumikeshi/audit.key'), 'utf8').trim(), 'hex'))
        .update(query)
        .digest('hex'),
    auditLines: () =>
      (existsSync(join(root, log)) ? read(log).trimEnd().split('\n') : []).map(
        (line) => JSON.parse(line) as Record<string, unknown>,
      ),
  };
}
