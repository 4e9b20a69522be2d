import { join, parse, sep } from 'node:path';
import { isWithin, namesIn, realFolder } from '@sumikeshi/text';
import { placeOf } from '../../harness-mem/identity/stored-names.js';
import type { IndexOptions } from '../../index/index-store.js';
import type { Thread } from '../../indexing/port.js';
import type { Commit, Env } from '../../source.js';
import { NEVER_ENTERED } from './file-kinds.js';
import type { NoteLocations } from './note-locations.js';
import type { SkipReason } from './skipped.js';

/** Whose machine this is. Claude Code's memory is under `CLAUDE_CONFIG_DIR`, or else under `~/.claude`. */
export interface FilesOptions {
  readonly home: string;
  readonly env: Env;
  /** Where `filesSource` keeps its index between runs. Without it, nothing is written. */
  readonly index?: IndexOptions;
  /** Gives a folder's latest commits, as `readCommits` of the git package does. `notes.commits` needs it. */
  readonly readCommits?: (folder: string, most: number, options: { env: Env }) => Promise<readonly Commit[]>;
  /** Hears how many notes long indexing has done. The total can change, and in the end the two are equal. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Starts a thread that calls `serveFiling`, for large archives. Without it, all indexing is done on this one. */
  readonly startThread?: () => Thread;
}

export interface ClaudeMemory {
  readonly folder: string;
  /** Why it is not read, if another project writes its notes here too. */
  readonly shared: SkipReason | undefined;
}

/** A path as Claude Code names its folder under `projects`. */
export function encode(path: string): string {
  return path.replace(/[^a-zA-Z0-9]/g, '-');
}

/** The folders below `folder` whose path from there encodes to `rest`, in either Unicode form. */
export function foldersEncodedAs(folder: string, rest: string): string[] {
  return namesIn(folder).flatMap((name) =>
    [...new Set([name, name.normalize('NFC')].map(encode))].flatMap((step) => {
      if (rest === step) return realFolder(join(folder, name)) ?? [];
      return rest.startsWith(`${step}-`) ? foldersEncodedAs(join(folder, name), rest.slice(step.length + 1)) : [];
    }),
  );
}

/** The encoding loses every non-ASCII letter, so `案件/青空` and `案件/星空` get one memory folder between them. */
function isShared(project: string, encoded: string): boolean {
  const { root } = parse(project);
  return foldersEncodedAs(root, encoded.slice(root.length)).some((folder) => folder !== project);
}

/** Whether another project lies in `folder`, beside the one at `root` and at most `depth` steps down. */
function hasNeighbour(folder: string, depth: number, root: string, isProject: (path: string) => boolean): boolean {
  return namesIn(folder).some((name) => {
    const path = join(folder, name);
    if (path === root || NEVER_ENTERED.test(name) || realFolder(path) !== path) return false;
    return (!isWithin(path, root) && isProject(path)) || (depth > 1 && hasNeighbour(path, depth - 1, root, isProject));
  });
}

/** Where Claude Code keeps a folder for each project. Undefined if neither its variable nor the home folder is known. */
export function claudeProjectsFolder(env: Env, home: string | undefined): string | undefined {
  const claude = env['CLAUDE_CONFIG_DIR'] || (home === undefined ? undefined : join(home, '.claude'));
  return claude && join(claude, 'projects');
}

/** Claude Code's own memory folders for a project. A repository's subfolders and worktrees all use the main checkout's. */
export function claudeMemoryOf(root: string, { home, env }: FilesOptions, locations: NoteLocations): ClaudeMemory[] {
  const projects = claudeProjectsFolder(env, home)!;
  const { top, main, inside } = placeOf(root, home);
  const sharing = (owner: string, encoded: string): SkipReason | undefined => {
    if (isShared(owner, encoded)) return 'claude-memory-shared';
    const isCrowded =
      owner === main && inside !== '' && hasNeighbour(top, inside.split(sep).length, root, locations.isDeclaredProject);
    return isCrowded ? 'repository-memory-shared' : undefined;
  };
  const owners = [...new Set([main, root])];
  return owners.flatMap((owner) =>
    [...new Set([owner.normalize('NFC'), owner].map(encode))].flatMap((encoded) => {
      const folder = realFolder(join(projects, encoded, 'memory'));
      return folder === undefined ? [] : [{ folder, shared: sharing(owner, encoded) }];
    }),
  );
}
