import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CLI_SCRIPT, shellWord } from '@sumikeshi/setup';
import { MATCHERS, toolsMissed } from '../hooks/matchers.js';
import { BARE_GATE } from './bare-gate.js';
import type { Handler, SettingsFile } from './settings.js';

/** `blocks` is false where a failure to start would stop every prompt or turn. The first hook then denies the shells. */
export const HOOKS = [
  { event: 'PreToolUse', subcommand: 'pre-tool-use', matcher: MATCHERS.beforeCall, blocks: true },
  { event: 'PostToolUse', subcommand: 'post-tool-use', matcher: MATCHERS.afterCall, blocks: true },
  { event: 'PostToolBatch', subcommand: 'post-tool-batch', matcher: undefined, blocks: false },
  { event: 'UserPromptSubmit', subcommand: 'user-prompt-submit', matcher: undefined, blocks: false },
] as const;

export type Hook = (typeof HOOKS)[number];

const NODE_COMMAND =
  /^node (?<inProject>"\$CLAUDE_PROJECT_DIR"\/)?(?:(?<bare>[^\s'"$~\\]+)|'(?<quoted>(?:[^']|'\\'')+)') hook [a-z-]+(?<blocks> \|\| exit 2)?$/;

/** A handler in a settings file that runs one of sumikeshi's hooks. */
export interface HookEntry {
  readonly file: SettingsFile;
  /** The position of its group in the event's list, and its own position in that group. */
  readonly at: readonly [number, number];
  readonly matcher: string | undefined;
  readonly handler: Handler;
  /** The file that it runs, if that can be told without a shell. */
  readonly script: string | undefined;
  /** Whether its command is one that `init` writes. Any other entry is the user's, and is never changed. */
  readonly isOurs: boolean;
  /** Whether it runs only in the bare repositories that were set up. */
  readonly isGated: boolean;
}

export function findHooks(file: SettingsFile, hook: Hook): HookEntry[] {
  return (file.value.hooks?.[hook.event] ?? []).flatMap(({ matcher, hooks = [] }, group) =>
    hooks.flatMap((handler, index): HookEntry | [] => {
      const { command = '', args } = handler;
      const line = [command, ...(args ?? [])].join(' ');
      if (!line.includes(`hook ${hook.subcommand}`) || !/sumikeshi|dist[/\\]js[/\\]cli\.js/.test(line)) return [];
      const isGated = command.startsWith(BARE_GATE);
      const { inProject, bare, quoted, blocks } =
        NODE_COMMAND.exec(command.slice(isGated ? BARE_GATE.length : 0))?.groups ?? {};
      const written = bare ?? quoted?.replaceAll(String.raw`'\''`, "'");
      const given = args?.find((word) => word.endsWith('.js'))?.replace('${CLAUDE_PROJECT_DIR}/', '');
      const script = written ?? (given?.includes('${') ? undefined : given);
      // `init` has never written a relative path with `|| exit 2`. That is how a team writes a hook to commit.
      const isOurs = written?.replaceAll('\\', '/').endsWith(CLI_SCRIPT) === true && !(inProject && blocks);
      return { file, at: [group, index], matcher, handler, script, isOurs, isGated };
    }),
  );
}

/** `script` is a word for the shell. Without `|| exit 2`, Claude Code would allow the call if the script had moved. */
export function hookCommand({ subcommand, blocks }: Hook, script: string): string {
  return `node ${script} hook ${subcommand}${blocks ? ' || exit 2' : ''}`;
}

function isAlone({ event }: Hook, { file, at }: HookEntry): boolean {
  return file.value.hooks![event]![at[0]]!.hooks!.length === 1;
}

/**
 * Replaces the entries that `init` wrote with one in `target`, which keeps any keys that the user added and a matcher
 * that misses no tool. It returns the files that lost a matcher or a key, since that may have been the user's edit.
 */
export function installHook(
  hook: Hook,
  target: SettingsFile,
  others: readonly SettingsFile[],
  { folder, gated }: { readonly folder: string; readonly gated: boolean },
): SettingsFile[] {
  const found = [target, ...others].flatMap((file) => findHooks(file, hook));
  const ours = found.filter(({ isOurs }) => isOurs);
  // The user runs this hook in a way of their own, so a second entry would run it twice.
  if (ours.length === 0 && found.length > 0) return [];
  // A hook that the user has set up for every project stays so.
  const gate = gated && ours.every(({ file, isGated }) => file !== target || isGated) ? BARE_GATE : '';
  const command = gate + hookCommand(hook, shellWord(join(folder, CLI_SCRIPT)));
  const updated = (entry?: HookEntry): Handler => ({ type: 'command', ...entry?.handler, command });
  const { matcher } = ours.find((entry) => toolsMissed(hook.matcher, [entry.matcher]).length === 0) ?? hook;
  const inPlace = ours.find((entry) => entry.file === target && isAlone(hook, entry));
  const handler = updated(inPlace ?? ours[0]);
  const groups = ['hooks', hook.event];
  if (inPlace === undefined) {
    target.set([...groups, -1], { matcher, hooks: [handler] });
  } else {
    target.set([...groups, inPlace.at[0], 'matcher'], matcher);
    target.set([...groups, inPlace.at[0], 'hooks', 0], handler);
  }
  // Removing from the end keeps the positions of the remaining entries valid.
  for (const entry of ours.filter((each) => each !== inPlace).reverse()) {
    const [group, index] = entry.at;
    entry.file.remove(isAlone(hook, entry) ? [...groups, group] : [...groups, group, 'hooks', index]);
  }
  return ours
    .filter((each) => each.matcher !== matcher || !isDeepStrictEqual(updated(each), handler))
    .map(({ file }) => file);
}
