// A hook holds one line with no path in it, which runs the launcher if the repository has one. Only the launcher, which git
// never tracks, says where sumikeshi is. So a hooks folder can be committed, or shared by repositories that want no check.
import { shellWord } from '../shell-word.js';

/** The launcher's path in git's own folder. It is under `info`, which all worktrees share. */
export const LAUNCHER = 'info/sumikeshi-check';

export const HOOKS = { 'pre-commit': '--staged', 'commit-msg': '--message "$1"' } as const;
export type HookName = keyof typeof HOOKS;

const MOVED =
  'sumikeshi: it is no longer where `init --git-hooks` found it, so this commit cannot be checked. ' +
  'Run `sumikeshi init --git-hooks` again.';
const PROJECT_LINE = /^check .* "\$@"$/gm;

/** The line of shell by which a hook runs the launcher. */
export function hookLine(name: HookName): string {
  return `sumikeshi=$(git rev-parse --git-path ${LAUNCHER}); [ ! -e "$sumikeshi" ] || sh "$sumikeshi" ${HOOKS[name]} || exit`;
}

/** Whether a hook already runs the check, by that line or by one of the user's own. */
export function runsCheck(script: string, name: HookName): boolean {
  return new RegExp(`^[^#\\n]*sumikeshi.*check.* ${HOOKS[name].split(' ')[0]}`, 'm').test(script);
}

/** `folder` is the project's path in the repository. Other projects that the `earlier` launcher checks are kept. */
export function launcherScript(node: string, cli: string, folder: string, earlier = ''): string {
  const projects = new Set([...(earlier.match(PROJECT_LINE) ?? []), `check ${shellWord(`./${folder}`)} "$@"`]);
  return `#!/bin/sh
# Written by \`sumikeshi init --git-hooks\`. Delete this file to stop checking commits.
node=${shellWord(node)}
cli=${shellWord(cli)}
[ -x "$node" ] || node=$(command -v node)
if [ ! -x "$node" ] || [ ! -f "$cli" ]; then
  echo ${shellWord(MOVED)} >&2
  exit 1
fi
check() { [ ! -d "$1" ] || "$node" "$cli" check --cwd "$@" || exit; }
${[...projects].join('\n')}
`;
}
