// The server may run on another system than this one, so a path is read by its own form.
import { win32 } from 'node:path';

const WINDOWS_ROOT = /^(?:[a-z]:[/\\]|\\|\/\/)/i;
const LONG_DRIVE_PREFIX = /^\/\/[?.]\/(?=[a-z]:)/i;
const LONG_SHARE_PREFIX = /^\/\/[?.]\/UNC\//i;
/** Windows ignores case, except in the Linux folders that WSL shares. */
const CASELESS_PART = /^\/\/wsl(?:\$|\.localhost)\/[^/]*|^(?:[a-z]:\/|\/\/).*/i;

export const isAbsolute = (stored: string): boolean => win32.isAbsolute(stored);

/** As the server would store it. In a POSIX path, a backslash is part of a folder's name. */
export function storedForm(project: string): string {
  const tidy = WINDOWS_ROOT.test(project) ? win32.normalize(project) : project;
  const form = tidy.startsWith('/') ? tidy : tidy.replaceAll('\\', '/');
  return form.replace(/(?<=[^/:])\/$/, '');
}

/** The same for all the spellings of one path. */
export function comparable(project: string): string {
  return storedForm(project)
    .replace(LONG_DRIVE_PREFIX, '')
    .replace(LONG_SHARE_PREFIX, '//')
    .normalize('NFC')
    .replace(CASELESS_PART, (part) => part.toLowerCase());
}

export const nameOf = (stored: string): string => (isAbsolute(stored) ? win32.basename(storedForm(stored)) : stored);
