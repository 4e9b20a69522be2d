import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ROOT } from './root.js';

type Strings = Readonly<Record<string, string>>;

/** The parts of a package.json that these tools read. */
export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly exports?: Readonly<Record<string, string | Strings>>;
  readonly scripts?: Strings;
  readonly dependencies?: Strings;
  readonly optionalDependencies?: Strings;
  readonly devDependencies?: Strings;
}

/** `folder` is absolute, or a path from the top of the monorepo. */
export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(resolve(ROOT, folder, 'package.json'), 'utf8')) as Manifest;
}

function workspacesIn(parent: string): string[] {
  return readdirSync(resolve(ROOT, parent)).filter((name) => existsSync(resolve(ROOT, parent, name, 'package.json')));
}

/** The folder names under packages/. */
export const PACKAGES = workspacesIn('packages');

/** Those that the root package has an entry point for. Users reach the others through `sumikeshi` itself. */
export const LIBRARIES = PACKAGES.filter((name) =>
  JSON.stringify(readManifest('.').exports).includes(`/js/${name}.js`),
);

/** The folder names under apps/. Each is one of the root package's programs. */
export const APPS = workspacesIn('apps');

/** Every workspace's path from the top of the monorepo. */
export const WORKSPACES = ['packages', 'apps', 'tools'].flatMap((parent) =>
  workspacesIn(parent).map((name) => `${parent}/${name}`),
);

/** The workspaces that the root package bundles. */
export const SHIPPED = WORKSPACES.filter((folder) => !folder.startsWith('tools/'));
