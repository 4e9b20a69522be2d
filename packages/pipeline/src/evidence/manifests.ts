import { readdirSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { NOTE_FAULTS } from '@sumikeshi/messages';
import type { ProjectFacts } from '@sumikeshi/redact-ner';
import { readTextFile, warning, type Warning } from '@sumikeshi/text';
import { manifestReaderFor, packageKey } from './manifest-formats.js';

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

interface ManifestFacts extends Required<Pick<ProjectFacts, 'scopes' | 'remotes' | 'dependencies'>> {
  readonly warnings: readonly Warning[];
}

/** What the manifests at the top of a project and of its packages say together. */
export function readManifests(root: string): ManifestFacts {
  const below = foldersIn(root).flatMap((folder) =>
    HOLDS_PACKAGES.test(folder.name) ? [folder, ...foldersIn(folder.path)] : folder,
  );
  const warnings: Warning[] = [];
  const manifests = [root, ...below.slice(0, MOST_FOLDERS).map(({ path }) => path)].flatMap((folder) =>
    entriesOf(folder).flatMap((entry) => {
      const read = entry.isFile() ? manifestReaderFor(entry.name) : undefined;
      const path = join(folder, entry.name);
      try {
        return read?.(readTextFile(path, { maxBytes: MOST_BYTES }).replace(/\r\n?/g, '\n')) ?? [];
      } catch {
        if (warnings.length === 0) warnings.push(warning('manifest-unreadable', NOTE_FAULTS.manifestUnreadable, path));
        return [];
      }
    }),
  );
  const scopes = new Set(manifests.flatMap((manifest) => manifest.scopes ?? []));
  const ownPackages = new Set(manifests.flatMap((manifest) => manifest.names ?? []).map(packageKey));
  const isThirdParty = (name: string): boolean =>
    !ownPackages.has(packageKey(name)) && !name.split(/[@/:.]/).some((part) => scopes.has(part));
  const dependencies = new Set(manifests.flatMap((manifest) => manifest.dependencies).filter(isThirdParty));
  return {
    scopes: [...scopes].filter((scope) => scope !== ''),
    remotes: manifests.flatMap((manifest) => manifest.remotes ?? []),
    dependencies: [...dependencies],
    warnings,
  };
}
