import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SumikeshiError } from '@sumikeshi/text';
import type { NoteSettings } from '../../source.js';
import {
  endingOf,
  formatOf,
  isForeign,
  isForeignFolder,
  isUsualFolder,
  isUsualPlace,
  NEVER_ENTERED,
  TO_LIST,
} from './file-kinds.js';
import { anyGlob, foldersOf, formsOfExclusion, tidy, withContents } from './globs.js';

/** Which files of one project are notes, by their locations. */
export interface NoteLocations {
  isNote(location: string): boolean;
  /** Whether it is in a place that is read, whatever its format. */
  isInReach(location: string): boolean;
  mayHoldNotes(location: string): boolean;
  /** Whether a file, or the way through a folder, is a usual place or is included. Only there is a link followed. */
  isAskedFor(location: string, as: 'file' | 'folder'): boolean;
  isExcluded(location: string): boolean;
  /** Whether the folder at this location and real path may be another client's. */
  isAnotherProject(location: string, path: string): boolean;
  /** Whether the folder at this real path has, or may have, a place in a group or files of its own that make it a project. */
  readonly isDeclaredProject: (path: string) => boolean;
}

/** The files that git does not ignore and the folders on the way to them. */
export type Unignored = Pick<ReadonlySet<string>, 'has'>;

export const NOTHING: Unignored = new Set();

/** Undefined when git could not say. Nothing is then read that it might ignore. */
export function unignoredIn(root: string, { listUnignored }: NoteSettings): Unignored | undefined {
  try {
    const paths = listUnignored ? listUnignored(root, TO_LIST) : [];
    if (paths === undefined) return { has: () => true };
    const all = new Set<string>();
    for (const path of paths) {
      let step = path.normalize('NFC');
      for (; step !== '' && !all.has(step); step = step.slice(0, Math.max(0, step.lastIndexOf('/')))) all.add(step);
    }
    return all;
  } catch (error) {
    if (error instanceof SumikeshiError) return undefined;
    throw error;
  }
}

/** Gives a test of whether one of these globs matches a file and names its ending. */
function namedBy(include: readonly string[]): (location: string) => boolean {
  const byEnding = new Map<string, (location: string) => boolean>();
  return (location) => {
    const ending = endingOf(location);
    if (!byEnding.has(ending)) {
      const naming = include.map(tidy).filter((glob) => new RegExp(`[.{,]${ending}(?:$|[,}])`, 'i').test(glob));
      byEnding.set(ending, anyGlob(naming.flatMap(withContents)));
    }
    return byEnding.get(ending)!(location);
  };
}

/** Gives a test of whether a location is a Word, Excel, PowerPoint or PDF file whose ending `include` does not name. */
export function unnamedDocuments({ include = [] }: NoteSettings): (location: string) => boolean {
  const isNamed = namedBy(include);
  return (location) => formatOf(location) === 'document' && !isNamed(location);
}

export function noteLocations(settings: NoteSettings, unignored: Unignored): NoteLocations {
  const {
    include = [],
    exclude = [],
    excludeFrom = [],
    documents = 'named',
    isAnotherProject = () => false,
  } = settings;
  const included = include.map(tidy);
  const isIncluded = anyGlob(included.flatMap(withContents));
  const isNamed = namedBy(include);
  const isOnTheWay = anyGlob(included.flatMap(foldersOf));
  const exclusions = [{ path: '', exclude }, ...excludeFrom].map(({ path, exclude: globs }) => ({
    prefix: path === '' ? '' : `${tidy(path)}/`,
    matches: anyGlob(globs.flatMap(formsOfExclusion).flatMap(withContents), true),
  }));
  const isAskedFor: NoteLocations['isAskedFor'] = (location, as) =>
    (as === 'file' ? isUsualPlace(location) : isUsualFolder(location) || isOnTheWay(location)) || isIncluded(location);
  const isInReach = (location: string): boolean =>
    isAskedFor(location, 'file') || (unignored.has(location) && !isForeign(location));
  return {
    isNote(location) {
      const format = formatOf(location);
      if (format === 'markdown' || (format === 'document' && documents !== 'named')) return isInReach(location);
      return (format === 'text' || format === 'document') && isNamed(location);
    },
    isInReach,
    mayHoldNotes: (location) =>
      !NEVER_ENTERED.test(location) &&
      (isAskedFor(location, 'folder') || (unignored.has(location) && !isForeignFolder(location))),
    isAskedFor,
    isExcluded: (location) => exclusions.some(({ prefix, matches }) => matches(prefix + location)),
    isDeclaredProject: (path) => isAnotherProject(path) !== false,
    isAnotherProject(location, path) {
      const said = /^\.claude(?:\/|$)/.test(location) ? false : isAnotherProject(path);
      // A wiki or a store of records is often checked out in one of the usual places.
      return said || (!isUsualFolder(location) && (said === undefined || existsSync(join(path, '.git'))));
    },
  };
}
