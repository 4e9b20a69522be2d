// A hook holds one line with no path in it, which runs the launcher if the repository has one. Only the launcher, which git
// never tracks, says where sumikeshi is. So a hooks folder can be committed, or shared by repositories that want no check.
import { GIT_SET_UP } from '@sumikeshi/messages';
import { shellWord } from '../shell-word.js';

/** The launcher's path in git's own folder. It is under `info`, which all worktrees share. */
export const LAUNCHER = 'info/sumikeshi-check';

/** What each hook passes to the launcher, and the command that does the same for a hook that is not a shell script. */
export const HOOKS = {
  'pre-commit': { args: '--staged', command: 'sumikeshi check --staged' },
  'commit-msg': { args: '--message "$1"', command: 'sumikeshi check --message MESSAGE_FILE' },
  'pre-push': { args: '--push "$1"', command: GIT_SET_UP.pushCommand },
  'post-checkout': { args: '--checkout "$1"', command: GIT_SET_UP.checkoutCommand },
} as const;
export type HookName = keyof typeof HOOKS;

const PROJECT_LINE = /^check .* "\$@"$/gm;

/** The line of shell by which a hook runs the launcher. */
export function hookLine(name: HookName): string {
  const run = `sh "$sumikeshi" ${HOOKS[name].args}`;
  // The rest of a pre-push hook needs its input too: without it, Git LFS would upload nothing.
  const withInputKept =
    '{ sumikeshi_refs=$(tee "$sumikeshi.$$") && exec <"$sumikeshi.$$" && rm "$sumikeshi.$$" && ' +
    `printf '%s\\n' "$sumikeshi_refs" | ${run}; }`;
  const command = name === 'pre-push' ? withInputKept : run;
  return `sumikeshi=$(git rev-parse --git-path ${LAUNCHER}); [ ! -e "$sumikeshi" ] || ${command} || exit`;
}

/** Git LFS installs no hook where there is one already, so a pre-push hook that we make must do its upload. */
const LFS_UPLOAD = `# Git LFS cannot add its own hook while this one is here.
if [ -d "$(git rev-parse --git-common-dir)/lfs/objects" ] || git config lfs.storage >/dev/null; then
  git lfs pre-push "$@"
fi
`;

/** What a hook is before our line goes into it, when there is none yet. */
export function emptyHook(name: HookName): string {
  return `#!/bin/sh\n${name === 'pre-push' ? LFS_UPLOAD : ''}`;
}

/** Whether a hook already runs the check, by that line or by one of the user's own. */
export function runsCheck(script: string, name: HookName): boolean {
  return new RegExp(`^[^#\\n]*sumikeshi.*check.* ${HOOKS[name].args.split(' ')[0]}`, 'm').test(script);
}

/** `folder` is the project's path in the repository. Other projects that the `earlier` launcher checks are kept. */
export function launcherScript(node: string, cli: string, folder: string, earlier = ''): string {
  const projects = new Set([...(earlier.match(PROJECT_LINE) ?? []), `check ${shellWord(`./${folder}`)} "$@"`]);
  return `#!/bin/sh
# Written by \`sumikeshi init --git-hooks\`. Delete this file to stop checking commits and pushes.
# Only a new worktree has no earlier commit checked out.
case "$1 $2" in '--checkout '*[!0]*) exit ;; esac
node=${shellWord(node)}
cli=${shellWord(cli)}
[ -x "$node" ] || node=$(command -v node)
if [ ! -x "$node" ] || [ ! -f "$cli" ]; then
  case "\${LC_ALL:-\${LC_MESSAGES:-$LANG}}" in
    ja | ja[-_.@]*) echo ${shellWord(GIT_SET_UP.moved.ja)} ;;
    *) echo ${shellWord(GIT_SET_UP.moved.en)} ;;
  esac >&2
  exit 1
fi
[ "$1" != --checkout ] || exec "$node" "$cli" hook post-checkout
refs=$([ "$1" != --push ] || cat)
check() { [ ! -d "$1" ] || printf '%s\\n' "$refs" | "$node" "$cli" check --cwd "$@" || exit; }
${[...projects].join('\n')}
`;
}
