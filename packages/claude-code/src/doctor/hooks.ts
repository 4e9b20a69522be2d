import { CLAUDE_DOCTOR, type Message } from '@sumikeshi/messages';
import { fail, ok, warn, type Check } from '@sumikeshi/setup';
import { toolsMissed } from '../hooks/matchers.js';
import { passesBareGate } from '../setup/bare-gate.js';
import { findHooks, HOOKS, type Hook, type HookEntry } from '../setup/hooks.js';
import { checkCommittedPath, hasMoved, repairOf, type SetUp } from './set-up.js';

const UNGUARDED: Readonly<Record<Hook['event'], Message>> = {
  PreToolUse: CLAUDE_DOCTOR.noPreToolUse,
  PostToolUse: CLAUDE_DOCTOR.noPostToolUse,
  PostToolBatch: CLAUDE_DOCTOR.noPostToolBatch,
  UserPromptSubmit: CLAUDE_DOCTOR.noUserPromptSubmit,
};

const blocksOnFailure = ({ handler }: HookEntry): boolean => !handler.args && /\bexit 2\b/.test(handler.command ?? '');

function fixFor({ places }: SetUp, { file, isOurs, isGated }: HookEntry): Message {
  return repairOf(file.place === places.global && !isGated, isOurs);
}

/** The cases in which none of a hook's entries would run or block. */
function gapsOf(setUp: SetUp, hook: Hook, found: readonly HookEntry[]): Check[] {
  const { places, project } = setUp;
  const [about, fix] = [CLAUDE_DOCTOR.theHook(hook.event, found[0]!.file.place.label), fixFor(setUp, found[0]!)];
  const matchers = found.map(({ matcher }) => matcher);
  const missed = toolsMissed(hook.matcher, matchers);
  const gaps = missed.length === 0 ? [] : [warn(CLAUDE_DOCTOR.missesTools(about, missed.join(', ')), fix)];
  const inFiles = found.map(({ file }) => file.place);
  if (inFiles.every((place) => place === places.shared)) {
    gaps.push(warn(CLAUDE_DOCTOR.onlyShared(about), fix));
  } else if (places.bare && !inFiles.includes(places.global)) {
    gaps.push(warn(CLAUDE_DOCTOR.notInBare(about), fix));
  } else if (!places.checkout && project.cwd !== project.root && !inFiles.includes(places.global)) {
    gaps.push(warn(CLAUDE_DOCTOR.notOutsideGit(about), repairOf(true, true)));
  }
  if (hook.event === 'PreToolUse' && !found.some(blocksOnFailure)) {
    gaps.push(warn(CLAUDE_DOCTOR.failsOpen(about), fix));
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
      const effect = blocksOnFailure(entry) ? CLAUDE_DOCTOR.movedAndBlocks : CLAUDE_DOCTOR.movedAndAllows;
      return fail(effect(entry.file.place.label), fixFor(setUp, entry), entry.script);
    });
  }
  if (setUp.plugin === 'loads') return [ok(CLAUDE_DOCTOR.hookFromPlugin)];
  if (found.length === 0) return [warn(UNGUARDED[hook.event], CLAUDE_DOCTOR.install)];
  const committed = await Promise.all(
    found.map((entry) => checkCommittedPath(setUp, entry.file.place, entry.script, fixFor(setUp, entry))),
  );
  const present = found.map(({ file }) => ok(CLAUDE_DOCTOR.hookIn(file.place.label)));
  return [...present, ...gapsOf(setUp, hook, found), ...committed.flat()];
}

export async function checkHooks(setUp: SetUp): Promise<Check[]> {
  const switched = setUp.settings.find(({ value }) => value.disableAllHooks !== undefined);
  if (switched?.value.disableAllHooks === true) {
    return [warn(CLAUDE_DOCTOR.hooksDisabled(switched.place.label), CLAUDE_DOCTOR.removeSetting)];
  }
  const checks = (await Promise.all(HOOKS.map((hook) => checkHook(setUp, hook)))).flat();
  return [...new Map(checks.map((check) => [check.message.en, check])).values()];
}
