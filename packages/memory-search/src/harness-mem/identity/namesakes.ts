import { existsSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { foldersOfMember, namesIn, type Surroundings } from '@sumikeshi/text';
import { claudeProjectsFolder, encode, foldersEncodedAs } from '../../files/finding/claude-memory.js';
import type { Env, Project } from '../../source.js';
import { serverFailure } from '../failures.js';
import { hasName, isAbsolute, placeOf, type Place } from './stored-names.js';

/** From `clients/a/web`, the projects at `clients/b/web` and the like. */
function cousinsOf(folder: string, name: string): string[] {
  const holder = dirname(dirname(folder));
  return namesIn(holder)
    .map((parent) => join(holder, parent, name))
    .filter((cousin) => ['.git', '.claude'].some((sign) => existsSync(join(cousin, sign))));
}

/**
 * Finds projects that share a name. harness-mem's hooks store records under the folder's name, and the server later
 * moves them all to one path of that name. No record says where it was made, so neither name nor path can be trusted.
 */
export class Namesakes {
  readonly home: string | undefined;
  readonly #claudeProjects: string | undefined;
  readonly #surroundings: Surroundings | undefined;
  /** The folders that the user has named as projects. */
  readonly #declared: readonly Place[];

  constructor(env: Env, projects: readonly Project[], surroundings: Surroundings | undefined) {
    this.home = surroundings?.home ?? env['HOME'] ?? env['USERPROFILE'];
    this.#claudeProjects = claudeProjectsFolder(env, this.home || undefined);
    this.#surroundings = surroundings;
    const members = surroundings?.members ?? [];
    this.#declared = [
      ...projects.map(({ name, root }) => root ?? name),
      ...(surroundings === undefined ? [] : [surroundings.root]),
      ...members.flatMap((member) => [member, ...this.#foldersOf(member)]),
    ]
      .filter(isAbsolute)
      .map((folder) => placeOf(folder, this.home));
  }

  /** Throws unless one project at most goes by `names`. `own` are the paths of the project asked for, if it has any. */
  refuseShared(names: readonly string[], own: readonly string[], stored: readonly string[]): void {
    const ours = own.map((path) => placeOf(path, this.home));
    const isNamed = (place: Place): boolean => place.names.some((name) => hasName(name, names));
    const inOurRepository = (place: Place): boolean => ours.some(({ main }) => main === place.main);
    const found = [
      ...stored.filter((key) => isAbsolute(key) && hasName(key, names)).map((key) => placeOf(key, this.home)),
      ...[...new Set(names)].flatMap((name) => this.#placesNear(name, ours)).filter(isNamed),
    ];
    // Two members in one repository are stored as one, whatever their own folders are called.
    const declared = this.#declared
      .filter(isNamed)
      .filter((place) => !ours.some(({ main, inside }) => main === place.main && inside === place.inside));
    const others = [...found.filter((place) => !inOurRepository(place)), ...declared];
    const folders = new Set([...ours.slice(0, 1), ...others].map(({ main, inside }) => join(main, inside)));
    // With no path for the project, the first repository of its name is taken to be it.
    const isShared = ours.length > 0 ? others.length > 0 : new Set(others.map(({ main }) => main)).size > 1;
    if (isShared) throw serverFailure('shared-name', [...folders].join(', '));
  }

  #foldersOf(member: string): string[] {
    return this.#surroundings === undefined ? [] : foldersOfMember(member, this.#surroundings);
  }

  #placesNear(name: string, ours: readonly Place[]): Place[] {
    const cousins = ours.flatMap(({ main }) => cousinsOf(main, name));
    const folders = new Set([...this.#foldersOf(name), ...cousins, ...this.#openedInClaudeCode(name)]);
    return [...folders].map((folder) => placeOf(folder, this.home));
  }

  /** The encoding cannot tell `my-web` from `my/web`, so only a folder that is still there counts. */
  #openedInClaudeCode(name: string): string[] {
    if (this.#claudeProjects === undefined) return [];
    const { root } = parse(this.#claudeProjects);
    const steps = [name.normalize('NFC'), name.normalize('NFD')].map((form) => `-${encode(form)}-`.toLowerCase());
    return namesIn(this.#claudeProjects)
      .filter((encoded) => steps.some((step) => `${encoded}-`.toLowerCase().includes(step)))
      .flatMap((encoded) => foldersEncodedAs(root, encoded.slice(root.length)));
  }
}
