import { CLAUDE_DOCTOR } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { attempt, fail, note, ok, warn, type Check, type Installation, type Place } from '@sumikeshi/setup';
import { DENY_RULES } from '../hooks/private-files.js';
import { placesOf } from '../setup/places.js';
import { checkHooks } from './hooks.js';
import { checkInstructions } from './instructions.js';
import { checkServer } from './server.js';
import { readSetUp, type SetUp } from './set-up.js';
import { checkSkills } from './skills.js';

function checkPlugin({ plugin }: SetUp): Check[] {
  return plugin === 'gone' ? [fail(CLAUDE_DOCTOR.pluginGone, CLAUDE_DOCTOR.reinstallPlugin)] : [];
}

/** No file of the user's can close this, so it is told every time. */
function noteOnRestricted({ plugin }: SetUp, settings: Place): Check {
  const fix = plugin === 'loads' ? CLAUDE_DOCTOR.addSettingsAndPlugin : CLAUDE_DOCTOR.addSettings;
  return note(CLAUDE_DOCTOR.restricted, fix(settings.label));
}

function checkDenyRules(setUp: SetUp): Check[] {
  const { settings, places } = setUp;
  // Only these are loaded wherever in the repository Claude Code starts.
  const loaded = settings.filter(({ place }) => place === places.global || (place === places.local && !places.bare));
  const rules = loaded.flatMap(({ value }) => value.permissions?.deny ?? []);
  if (!DENY_RULES.every((rule) => rules.includes(rule))) {
    return [warn(CLAUDE_DOCTOR.denyRulesMissing, CLAUDE_DOCTOR.install)];
  }
  const { place } = loaded.find(({ value }) => value.permissions?.deny?.includes(DENY_RULES[0]!))!;
  return [ok(CLAUDE_DOCTOR.denyRules), noteOnRestricted(setUp, place)];
}

async function checkEach(setUp: SetUp, parts: ((setUp: SetUp) => Check[] | Promise<Check[]>)[]): Promise<Check[]> {
  return (await Promise.all(parts.map((part) => attempt(CLAUDE_DOCTOR.correctThatFile, () => part(setUp))))).flat();
}

/** The Claude Code section of `doctor`. */
export async function checkClaudeCode(project: Project, installation: Installation): Promise<Check[]> {
  let fromPlugin = false;
  const checks = await attempt(CLAUDE_DOCTOR.correctThatFile, () => {
    const setUp = readSetUp(project);
    fromPlugin = setUp.plugin === 'loads';
    return checkEach(setUp, [checkPlugin, checkServer, checkHooks, checkDenyRules]);
  });
  return [...checks, ...checkSkills(placesOf(project), installation, fromPlugin), ...checkInstructions(project)];
}

/** The faults that remain after `init --claude`, because it leaves the user's own settings alone. */
export async function checkGaps(project: Project): Promise<Check[]> {
  const checks = await checkEach(readSetUp(project), [checkPlugin, checkServer, checkHooks]);
  // After --global the server is not registered yet, and `init` already lists that as a next step.
  return checks.filter(({ status, fix }) => status !== 'ok' && fix !== CLAUDE_DOCTOR.install);
}
