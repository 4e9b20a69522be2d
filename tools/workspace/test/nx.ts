import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../src/root.js';

/** The projects that Nx lists with these flags. It caches its graph in the folder `data`. */
export function nxProjects(data: string, ...flags: string[]): string[] {
  // Starting a process for each of its plugins takes longer than the answer.
  const env = { ...process.env, NX_WORKSPACE_DATA_DIRECTORY: data, NX_ISOLATE_PLUGINS: 'false' };
  const args = ['show', 'projects', '--json', ...flags];
  return JSON.parse(execFileSync(join(ROOT, 'node_modules/.bin/nx'), args, { cwd: ROOT, env, encoding: 'utf8' }));
}
