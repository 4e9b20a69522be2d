import { readdirSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { readTextFile, type Warning } from '@sumikeshi/text';
import { manifestReaderFor, type Manifest } from './manifest-formats.js';

const MOST_BYTES = 1024 * 1024;
const MOST_FOLDERS = 200;
/** A monorepo keeps its packages one level below these. */
const HOLDS_PACKAGES = /^(?:apps|packages|services|libs|crates|modules)$/;
const NOT_OURS = /^(?:\.|node_modules$|vendor$|third[_-]party$|examples?$)/;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** No link is followed, since it could lead out of the member. */
function foldersIn(folder: string): { name: string; path: string }[] {
  return entriesOf(folder)
    .filter((entry) => entry.isDirectory() && !NOT_OURS.test(entry.name))
    .map(({ name }) => ({ name, path: join(folder, name) }));
}

/** What the manifests at the top of a project and of its packages say together. */
export function readManifests(root: string): Manifest & { readonly warnings: readonly Warning[] } {
  const below = foldersIn(root).flatMap((folder) =>
    HOLDS_PACKAGES.test(folder.name) ? foldersIn(folder.path) : folder,
  );
  const warnings: Warning[] = [];
  const manifests = [root, ...below.slice(0, MOST_FOLDERS).map(({ path }) => path)].flatMap((folder) =>
    entriesOf(folder).flatMap((entry) => {
      const read = entry.isFile() ? manifestReaderFor(entry.name) : undefined;
      const path = join(folder, entry.name);
      try {
        return read?.(readTextFile(path, { maxBytes: MOST_BYTES })) ?? [];
      } catch {
        const message = 'a package manifest is malformed, unreadable or over 1 MiB, so the names in it were not learnt';
        if (warnings.length === 0) warnings.push({ code: 'manifest-unreadable', message, detail: path });
        return [];
      }
    }),
  );
  const scopes = new Set(manifests.flatMap((manifest) => manifest.scopes));
  const isThirdParty = (name: string): boolean => !name.split(/[@/:.]/).some((part) => scopes.has(part));
  const dependencies = new Set(manifests.flatMap((manifest) => manifest.dependencies).filter(isThirdParty));
  return { scopes: [...scopes].filter((scope) => scope !== ''), dependencies: [...dependencies], warnings };
}
