import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isPresent } from '@sumikeshi/config-file';
import { GIT_SET_UP, type Message } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { warning } from '@sumikeshi/text';
import type { Change } from '../changes.js';
import { isExposed, type HooksFolder } from './folders.js';
import { emptyHook, hookLine, HOOKS, runsCheck, type HookName } from './scripts.js';

const EXECUTABLE = 0o755;
const OWNER_MAY_RUN = 0o100;
const COMMENT = "# Keeps other clients' names out of commits and pushes. Added by `sumikeshi init --git-hooks`.";
const SHEBANG = /^#!.*\n?/;
const SHELL = /^#! ?\S*\/(?:env +(?:-S +)?)?(?:ba|da|a|k|z)?sh(?:[ \t].*)?(?:\n|$)/;
/** These hook managers rewrite the whole hook whenever they are installed. */
const MANAGER = /lefthook|pre-commit\.com|simple[-_]git[-_]hooks|overcommit/i;

/** A hook's text. Undefined unless it is UTF-8 text, since anything else would be damaged by an edit. */
export function scriptAt(path: string): string | undefined {
  try {
    const bytes = statSync(path).isFile() ? readFileSync(path) : undefined;
    return bytes !== undefined && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
  } catch {
    return undefined;
  }
}

/** The check goes first, since the rest may end in `exec` or `exit`. */
function withCheck(script: string, name: HookName): string {
  const first = SHEBANG.exec(script)?.[0] ?? '';
  return `${first.replace(/[^\n]$/, '$&\n')}${COMMENT}\n${hookLine(name)}\n${script.slice(first.length)}`;
}

export async function planHook(project: Project, folder: HooksFolder, name: HookName): Promise<Change[]> {
  const [path, label] = [join(folder.path, name), join(folder.label, name)];
  const warn = (message: Message): void => project.onWarning(warning('hook-not-installed', message));
  const leave = (fault: Message, remedy = GIT_SET_UP.addLine(hookLine(name))): [] => {
    warn(GIT_SET_UP.leftAlone(label, fault, remedy));
    return [];
  };

  const { command } = HOOKS[name];
  const script = scriptAt(path);
  const isOff = script !== undefined && !folder.isHusky && sep === '/' && (statSync(path).mode & OWNER_MAY_RUN) === 0;
  if (isOff) return leave(GIT_SET_UP.notExecutable, GIT_SET_UP.makeExecutable);
  if (script !== undefined && runsCheck(script, name)) return [{ path, label, outcome: 'kept' }];
  if (await isExposed(project, folder, name)) return leave(GIT_SET_UP.tracked);
  if (!isPresent(path))
    return [{ path, label, outcome: 'created', content: withCheck(emptyHook(name), name), mode: EXECUTABLE }];
  if (lstatSync(path).isSymbolicLink()) return leave(GIT_SET_UP.sharedLink);
  // Git runs a script that has no `#!` line with sh.
  if (script === undefined || (SHEBANG.test(script) && !SHELL.test(script)))
    return leave(GIT_SET_UP.notShell, GIT_SET_UP.haveItRun(command));
  if (MANAGER.test(script)) warn(GIT_SET_UP.managed(label, command));
  return [{ path, label, outcome: 'updated', content: withCheck(script, name) }];
}
