import { execFile } from 'node:child_process';
import { delimiter } from 'node:path';
import { ROOT } from '../src/root.js';

/** The user's own environment, without what `npm run` adds to make the checkout's tools and settings reachable. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local)|VITEST|NODE_ENV)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

/** Runs a program, and rejects with all that it printed unless it succeeds. */
export function run(cwd: string, [program, ...args]: string[], { env = USER_ENV, input = '' } = {}) {
  return new Promise<{ stdout: string; stderr: string }>((resolve, reject) => {
    const child = execFile(program, args, { cwd, env, maxBuffer: Infinity }, (error, stdout, stderr) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve({ stdout, stderr }),
    );
    child.stdin.on('error', () => undefined).end(input);
  });
}

export function git(cwd: string, ...args: string[]) {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  return run(cwd, ['git', ...settings.flatMap((setting) => ['-c', setting]), ...args]);
}
