import type { Project } from '@sumikeshi/project';
import { attempt, fail, ok, warn, type Check, type Installation } from '@sumikeshi/setup';
import { DENY_RULES } from '../hooks/private-files.js';
import { placesOf } from '../setup/places.js';
import { checkHooks } from './hooks.js';
import { checkInstructions } from './instructions.js';
import { checkServer } from './server.js';
import { INSTALL, readSetUp, type SetUp } from './set-up.js';
import { checkSkills } from './skills.js';

const CORRECT_IT = 'Correct that file.';

function checkPlugin({ plugin }: SetUp): Check[] {
  if (plugin !== 'gone') return [];
  const fix = 'Add its marketplace and install it again, as docs/claude-code.md says, or disable it.';
  return [fail('the plugin is enabled but no longer there, so Claude Code starts without its hooks', fix)];
}

function checkDenyRules({ settings, places }: SetUp): Check[] {
  const loaded = settings.filter(({ place }) => place !== places.shared);
  const rules = loaded.flatMap(({ value }) => value.permissions?.deny ?? []);
  if (DENY_RULES.every((rule) => rules.includes(rule)))
    return [ok('deny rules cover the rule files and the audit log')];
  return [warn('deny rules are missing, so the dictionary and the audit log can reach Claude unasked', INSTALL)];
}

async function checkEach(setUp: SetUp, parts: ((setUp: SetUp) => Check[] | Promise<Check[]>)[]): Promise<Check[]> {
  return (await Promise.all(parts.map((part) => attempt(CORRECT_IT, () => part(setUp))))).flat();
}

/** The Claude Code section of `doctor`. */
export async function checkClaudeCode(project: Project, installation: Installation): Promise<Check[]> {
  let fromPlugin = false;
  const checks = await attempt(CORRECT_IT, () => {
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
  return checks.filter(({ status, fix }) => status !== 'ok' && fix !== INSTALL);
}
