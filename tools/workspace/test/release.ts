// Makes a release of the working tree once for all the checks. It works on a copy, so the checkout is left alone.
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { ROOT } from '../src/root.js';
import { PACKAGES } from '../src/workspaces.js';
import { git, run } from './shell.js';

export interface Release {
  /** Removed after the last check. */
  readonly folder: string;
  /** A git repository of the working tree, after `npm ci`. */
  readonly repository: string;
  /** By package name. */
  readonly tarballs: Record<string, { path: string; files: string[] }>;
}

declare module 'vitest' {
  interface ProvidedContext {
    release: Release;
  }
}

async function copyWorkingTree(repository: string) {
  const { stdout } = await git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const files = stdout.split('\0').filter((file) => file !== '' && existsSync(join(ROOT, file)));
  for (const file of files) cpSync(join(ROOT, file), join(repository, file));
  await git(repository, 'init', '--quiet', '--initial-branch=main');
  await git(repository, 'add', '--all');
  await git(repository, 'commit', '--quiet', '--message=Release');
}

async function pack(repository: string, destination: string, flags: string[]) {
  const command = ['npm', 'pack', '--json', '--foreground-scripts=false', '--pack-destination', destination, ...flags];
  return JSON.parse((await run(repository, command)).stdout).map(({ name, filename, files }) => [
    name,
    { path: join(destination, filename), files: files.map(({ path }) => path) },
  ]);
}

export default async function setup(project: TestProject) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sumikeshi-release-')));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  try {
    const repository = join(folder, 'repository');
    await copyWorkingTree(repository);
    await run(repository, ['npm', 'ci']);
    // As in a checkout that has been built before.
    writeFileSync(join(repository, 'dist/js/chunk-STALE.js'), '');
    const libraries = PACKAGES.map((library) => `--workspace=packages/${library}`);
    const packed = [...(await pack(repository, folder, [])), ...(await pack(repository, folder, libraries))];
    project.provide('release', { folder, repository, tarballs: Object.fromEntries(packed) });
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}
