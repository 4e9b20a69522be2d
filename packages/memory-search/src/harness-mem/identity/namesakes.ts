import { existsSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { foldersOfMember, namesIn, type Surroundings } from '@sumikeshi/text';
import { claudeProjectsFolder, encode, foldersEncodedAs } from '../../files/finding/claude-memory.js';
import type { Env, Project } from '../../source.js';
import { isAbsolute } from './spellings.js';
import { CATCH_ALL, hasName, placeOf, type Place } from './stored-names.js';

const isSameFolder = (a: Place, b: Place): boolean => a.main === b.main && a.inside === b.inside;

/** From `clients/a/web`, the projects at `clients/b/web` and the like. */
function cousinsOf(folder: string, name: string): string[] {
  const holder = dirname(dirname(folder));
  return namesIn(holder)
    .map((parent) => join(holder, parent, name))
    .filter((cousin) => ['.git', '.claude'].some((sign) => existsSync(join(cousin, sign))));
}

/** The encoding cannot tell `my-web` from `my/web`, so only a folder that is still there counts. */
function openedInClaudeCode(name: string, claudeProjects: string | undefined): string[] {
  if (claudeProjects === undefined) return [];
  const { root } = parse(claudeProjects);
  const steps = [name.normalize('NFC'), name.normalize('NFD')].map((form) => `-${encode(form)}-`.toLowerCase());
  return namesIn(claudeProjects)
    .filter((encoded) => steps.some((step) => `${encoded}-`.toLowerCase().includes(step)))
    .flatMap((encoded) => foldersEncodedAs(root, encoded.slice(root.length)));
}

export interface Namesakes {
  readonly home: string | undefined;
  /** The folders that go by `names`, or none if one project at most does. `own` are the asked project's paths, if any. */
  sharing(names: readonly string[], own: readonly string[], stored: readonly string[]): string[];
}

/**
 * Finds projects that share a name. harness-mem's hooks store records under the folder's name, and the server later
 * moves them all to one path of that name. No record says where it was made, so neither name nor path can be trusted.
 */
export function namesakesOf(env: Env, projects: readonly Project[], surroundings: Surroundings | undefined): Namesakes {
  const home = surroundings?.home ?? env['HOME'] ?? env['USERPROFILE'];
  const claudeProjects = claudeProjectsFolder(env, home || undefined);
  const toPlace = (path: string): Place => placeOf(path, home);
  const foldersOf = (member: string): string[] => (surroundings ? foldersOfMember(member, surroundings) : []);
  const members = (surroundings?.members ?? []).flatMap((member) => [member, ...foldersOf(member)]);
  const given = [...projects.map(({ name, root }) => root ?? name), ...(surroundings ? [surroundings.root] : [])];
  const declared = [...given, ...members].filter(isAbsolute).map(toPlace);

  function sharing(names: readonly string[], own: readonly string[], stored: readonly string[]): string[] {
    if (hasName(CATCH_ALL, names)) return [...new Set([...own.slice(0, 1), CATCH_ALL])];
    const ours = own.map(toPlace);
    const isNamed = (place: Place): boolean => place.names.some((name) => hasName(name, names));
    const near = [...new Set(names)].flatMap((name) => [
      ...foldersOf(name),
      ...ours.flatMap(({ main }) => cousinsOf(main, name)),
      ...openedInClaudeCode(name, claudeProjects),
    ]);
    const listed = stored.filter((key) => isAbsolute(key) && hasName(key, names)).map(toPlace);
    const found = [...listed, ...[...new Set(near)].map(toPlace).filter(isNamed)];
    const others = [
      ...found.filter((place) => !ours.some(({ main }) => main === place.main)),
      // Two members in one repository are stored as one, whatever their own folders are called.
      ...declared.filter((place) => isNamed(place) && !ours.some((each) => isSameFolder(each, place))),
    ];
    // With no path for the project, the first repository of its name is taken to be it.
    const isShared = ours.length > 0 ? others.length > 0 : new Set(others.map(({ main }) => main)).size > 1;
    return isShared ? [...new Set([...ours.slice(0, 1), ...others].map(({ main, inside }) => join(main, inside)))] : [];
  }
  return { home, sharing };
}
