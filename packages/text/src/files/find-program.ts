import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, sep } from 'node:path';

const IS_WINDOWS = sep === '\\';
/** Where Node looks when the environment has no PATH. */
const USUAL_PATH = IS_WINDOWS ? '' : '/usr/bin:/bin';

function isProgram(path: string): boolean {
  try {
    // Most folders of PATH lack the program, and an error is slow to make.
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The full path of a program on PATH. Started by its bare name, it could be a file in the folder that it is to read:
 * Windows looks there first, and so does any system for a relative entry of PATH.
 */
export function findProgram(name: string, env: Readonly<Record<string, string | undefined>>): string | undefined {
  const key = IS_WINDOWS ? Object.keys(env).find((each) => each.toUpperCase() === 'PATH') : undefined;
  return (env[key ?? 'PATH'] ?? USUAL_PATH)
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, IS_WINDOWS ? `${name}.exe` : name))
    .find(isProgram);
}
