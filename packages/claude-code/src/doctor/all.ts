import type { Project } from '@sumikeshi/project';
import { attempt, fail, note, ok, warn, type Check, type Installation, type Place } from '@sumikeshi/setup';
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

/** No file of the user's can close this, so it is told every time. */
function noteOnRestricted({ plugin }: SetUp, settings: Place): Check {
  const message =
    '`claude --restricted` loads neither these rules nor the hooks, so Claude can read any rule file or audit log inside the project';
  const hooks = plugin === 'loads' ? ", and --plugin-dir with sumikeshi's folder" : '';
  return note(message, `With that flag, add --settings ${settings.label}${hooks}.`);
}

function checkDenyRules(setUp: SetUp): Check[] {
  const { settings, places } = setUp;
  // Only these are loaded wherever in the repository Claude Code starts.
  const loaded = settings.filter(({ place }) => place === places.global || (place === places.local && !places.bare));
  const rules = loaded.flatMap(({ value }) => value.permissions?.deny ?? []);
  if (!DENY_RULES.every((rule) => rules.includes(rule))) {
    return [warn('deny rules are missing, so the dictionary and the audit log can reach Claude unasked', INSTALL)];
  }
  const { place } = loaded.find(({ value }) => value.permissions?.deny?.includes(DENY_RULES[0]!))!;
  return [ok('deny rules cover the rule files and the audit log'), noteOnRestricted(setUp, place)];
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
