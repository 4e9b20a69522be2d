import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { asMessage } from '@sumikeshi/messages';
import { locateMember, SumikeshiError } from '@sumikeshi/text';
import type { Host } from '../host.js';

/** `${workspaceFolder}`, `$HOME` or `%USERPROFILE%`. */
const VARIABLE = /^(?:\$[{\w]|%\w+%)/;

/** What `find` gives, or else an error with this code. */
function required(code: 'folder-not-found' | 'home-not-found', find: () => string | undefined): string {
  try {
    const folder = find();
    if (folder) return folder;
  } catch {
    // The system's own error would hold the path.
  }
  throw SumikeshiError.of(code, asMessage('the folder cannot be found'));
}

/** A path is read as a member's is: it may start with `~`, and its kana may be stored in the other Unicode form. */
function locate(path: string, home: string): string | undefined {
  return isAbsolute(path) && existsSync(path) ? path : locateMember(path, { root: home, projectRoots: [], home });
}

export function homeFolder(host: Host): string {
  return required('home-not-found', host.home);
}

/** The folder that a setting names. No shell has expanded it. */
export function folderNamed(path: string, host: Host): string {
  // This comes first, since other servers that were given the same text may have made a folder of that name.
  if (VARIABLE.test(path))
    throw SumikeshiError.of('unexpanded-variable', asMessage('the folder starts with a variable'));
  if (path.trim() === '') throw SumikeshiError.of('no-project', asMessage('--cwd has no folder'));
  return required('folder-not-found', () =>
    locate(isAbsolute(path) || path.startsWith('~') ? path : resolve(host.cwd(), path), host.home()),
  );
}

/** The folder that one of the client's roots names. A root may also be a file. */
export function folderOfRoot(root: string, host: Host): string {
  return required('folder-not-found', () => {
    const path = isAbsolute(root) ? root : fileURLToPath(root);
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? dirname(path) : locate(path, host.home());
  });
}
