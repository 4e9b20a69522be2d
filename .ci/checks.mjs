// What the scripts that hold figures to their floors share.
/* global console, process */
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';

export const shared = resolve(process.argv[2]);
export const [cli, mcp] = ['dist/js/cli.js', 'dist/js/mcp.js'].map((path) => resolve(path));
const results = [];

export function check(label, holds) {
  console.log(`${holds ? 'ok  ' : 'FAIL'} ${label}`);
  results.push(holds);
}

export function lastLineOf(script, ...args) {
  const { stdout, stderr } = spawnSync(process.execPath, [join(shared, script), ...args], { encoding: 'utf8' });
  process.stderr.write(stderr);
  return stdout.trim().split('\n').at(-1);
}

export function finish() {
  const failed = results.filter((holds) => !holds).length;
  console.log(`${results.length - failed} passed, ${failed} failed`);
  process.exitCode = failed === 0 ? 0 : 1;
}
