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
function addRules(file: SettingsFile, list: 'allow' | 'deny', rules: readonly string[]): void {
  const missing = rules.filter((rule) => !file.value.permissions?.[list]?.includes(rule));
  for (const rule of missing) file.set(['permissions', list, -1], rule);
}

/** These cover only sumikeshi's own files, so they cost a project that does not use it nothing. */
export function installDenyRules(file: SettingsFile): void {
  addRules(file, 'deny', DENY_RULES);
}

export function installPermissions(file: SettingsFile, strict: boolean): void {
  installDenyRules(file);
  addRules(file, 'allow', ALLOW_RULES);
  if (strict) file.set(['permissions', 'blockReadsOutsideWorkingDirectories'], true);
}
