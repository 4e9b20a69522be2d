import { fail, ok, warn, type Check } from '@sumikeshi/setup';
import { toolsMissed } from '../hooks/matchers.js';
import { passesBareGate } from '../setup/bare-gate.js';
import { findHooks, HOOKS, type Hook, type HookEntry } from '../setup/hooks.js';
import { checkCommittedPath, hasMoved, INSTALL, repairOf, type SetUp } from './set-up.js';

const UNGUARDED: Readonly<Record<Hook['event'], string>> = {
  PreToolUse: 'no call is denied',
  PostToolUse: "no tool's reply is screened",
  PostToolBatch: 'the output of a command that fails is not screened',
  UserPromptSubmit: "Monitor's output is not screened",
};

const blocksOnFailure = ({ handler }: HookEntry): boolean => !handler.args && /\bexit 2\b/.test(handler.command ?? '');

function fixFor({ places }: SetUp, { file, isOurs, isGated }: HookEntry): string {
  return repairOf(file.place === places.global && !isGated, isOurs);
}

/** The cases in which none of a hook's entries would run or block. */
function gapsOf(setUp: SetUp, hook: Hook, found: readonly HookEntry[]): Check[] {
  const { places, project } = setUp;
  const [about, fix] = [`the ${hook.event} hook in ${found[0]!.file.place.label}`, fixFor(setUp, found[0]!)];
  const matchers = found.map(({ matcher }) => matcher);
  const missed = toolsMissed(hook.matcher, matchers);
  const gaps = missed.length === 0 ? [] : [warn(`${about} does not see ${missed.join(', ')}`, fix)];
  const inFiles = found.map(({ file }) => file.place);
  if (inFiles.every((place) => place === places.shared)) {
    gaps.push(warn(`${about} is not loaded in a subfolder, nor in a worktree that lacks the file`, fix));
  } else if (places.bare && !inFiles.includes(places.global)) {
    gaps.push(warn(`in a bare repository, ${about} is not loaded in a subfolder, nor in another worktree`, fix));
  } else if (!places.checkout && project.cwd !== project.root && !inFiles.includes(places.global)) {
    gaps.push(warn(`outside a git repository, ${about} is not loaded in a subfolder`, repairOf(true, true)));
  }
  if (hook.event === 'PreToolUse' && !found.some(blocksOnFailure)) {
    gaps.push(warn(`${about} lets calls through if it cannot start`, fix));
  }
  return gaps;
}

async function checkHook(setUp: SetUp, hook: Hook): Promise<Check[]> {
  const found = setUp.settings
    .flatMap((file) => findHooks(file, hook))
    .filter(({ isGated }) => !isGated || passesBareGate(setUp.places));
  const moved = found.filter(({ script }) => hasMoved(setUp, script));
  if (moved.length > 0) {
    return moved.map((entry) => {
      const effect = blocksOnFailure(entry) ? 'blocks each call' : 'denies nothing';
      const message = `the hook in ${entry.file.place.label} runs a sumikeshi that is no longer there, so it ${effect}`;
      return fail(message, fixFor(setUp, entry), entry.script);
    });
  }
  if (setUp.plugin === 'loads') return [ok('hook: from the plugin')];
  if (found.length === 0) return [warn(`the ${hook.event} hook is not set up, so ${UNGUARDED[hook.event]}`, INSTALL)];
  const committed = await Promise.all(
    found.map((entry) => checkCommittedPath(setUp, entry.file.place, entry.script, fixFor(setUp, entry))),
  );
  const present = found.map(({ file }) => ok(`hook: in ${file.place.label}`));
  return [...present, ...gapsOf(setUp, hook, found), ...committed.flat()];
}

export async function checkHooks(setUp: SetUp): Promise<Check[]> {
  const switched = setUp.settings.find(({ value }) => value.disableAllHooks !== undefined);
  if (switched?.value.disableAllHooks === true) {
    return [warn(`${switched.place.label} sets disableAllHooks, so the hooks deny nothing`, 'Remove that setting.')];
  }
  const checks = (await Promise.all(HOOKS.map((hook) => checkHook(setUp, hook)))).flat();
  return [...new Map(checks.map((check) => [check.message, check])).values()];
}
