import { DENY_RULES } from '../hooks/private-files.js';
import { PLUGIN_NAME, TOOL_PREFIXES } from './names.js';
import type { SettingsFile } from './settings.js';
import { SKILLS } from './skills.js';

/** These are needed because a skill's own `allowed-tools` lasts for one turn only. */
const ALLOW_RULES = [
  ...Object.values(TOOL_PREFIXES).map((prefix) => `${prefix}*`),
  ...SKILLS.flatMap((skill) => [`Skill(${skill})`, `Skill(${PLUGIN_NAME}:${skill})`]),
];

/** Adds the rules that the file lacks, after the user's own. */
export function installPermissions(file: SettingsFile, strict: boolean): void {
  for (const [list, rules] of [
    ['deny', DENY_RULES],
    ['allow', ALLOW_RULES],
  ] as const) {
    const missing = rules.filter((rule) => !file.value.permissions?.[list]?.includes(rule));
    for (const rule of missing) file.set(['permissions', list, -1], rule);
  }
  if (strict) file.set(['permissions', 'blockReadsOutsideWorkingDirectories'], true);
}
