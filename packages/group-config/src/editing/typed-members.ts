import { basename, isAbsolute, relative, resolve, sep } from 'node:path';
import type { Workplace } from '@sumikeshi/config-file';
import { realFolder } from '@sumikeshi/text';
import type { Member } from '../members.js';

/** The project from which a groups file is edited, and how its settings find members. */
export interface Editor {
  readonly project: Workplace;
  findMembers(names: readonly string[]): Member[];
  /** False when the members are on a server, and need no folder on this machine. */
  readonly needsFolders: boolean;
}

/**
 * A member as a groups file must have it. A path is typed from the working folder, but is read from the root of
 * whichever project is searching. So a file that other projects share gets no relative path.
 */
function asWritten({ project, findMembers }: Editor, typed: string, isShared: boolean): string {
  if (/^~(?:[/\\]|$)/.test(typed)) return typed;
  const path = resolve(project.cwd, typed);
  const isFound = (): boolean => findMembers([typed])[0]!.root !== undefined;
  // A name, or a path such as client/web, may mean a folder under project_roots.
  const isFromHere =
    isAbsolute(typed) ||
    /^\.\.?(?:[/\\]|$)/.test(typed) ||
    (realFolder(path) !== undefined && (basename(typed) !== typed || !isFound()));
  if (!isFromHere) return typed;
  if (isShared || isAbsolute(typed)) {
    return `${path}${sep}`.startsWith(project.home + sep) ? `~${path.slice(project.home.length)}` : path;
  }
  const way = relative(project.root, path).split(sep).join('/');
  return /^\.\.(?:\/|$)/.test(way) ? way : `./${way}`.replace(/\/$/, '');
}

/** Finds the members that someone typed. Each one's `name` is what to write in the file. */
export function typedMembers(editor: Editor, typed: readonly string[], isShared: boolean): Member[] {
  return editor.findMembers(typed.map((each) => asWritten(editor, each.trim(), isShared)));
}

export function isSameMember(one: Member, other: Member): boolean {
  return one.name.normalize() === other.name.normalize() || (one.root !== undefined && one.root === other.root);
}
