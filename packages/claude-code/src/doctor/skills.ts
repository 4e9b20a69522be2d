import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ok, warn, type Check, type Installation, type Place } from '@sumikeshi/setup';
import { PLUGIN_NAME } from '../setup/names.js';
import type { Places } from '../setup/places.js';
import { RAW_SKILL_FAULT, RAW_SKILLS, rawSkillsIn } from '../setup/raw-skills.js';
import { skillIn, SKILLS, stateOfSkill } from '../setup/skills.js';
import { INSTALL, repairOf } from './set-up.js';

/** The name without a prefix runs a user's or a project's skill if there is one, and otherwise the first plugin's. */
function fixFor(kind: keyof typeof RAW_SKILLS, fromPlugin: boolean): string {
  if (kind === 'accept')
    return 'Never give it --cross-project-group: it prints the members. Use /cross-project-search.';
  return fromPlugin
    ? `Type /${PLUGIN_NAME}:harness-plan-brief in full, since the bare name may run the other.`
    : "Remove it and run `sumikeshi init --claude`. If it is a plugin's, the bare /harness-plan-brief then runs ours.";
}

export function checkSkills(
  { project, user, top, checkout, bare }: Places,
  installation: Installation,
  fromPlugin: boolean,
): Check[] {
  // A worktree with no skills of its own gets the main checkout's.
  const inherits = !bare && checkout !== undefined && checkout !== top && !existsSync(join(project.path, 'skills'));
  const folders = [inherits ? { path: join(top, '.claude'), label: '(main checkout)/.claude' } : project, user];
  const raw = folders.flatMap(({ path, label }) =>
    (['plan-brief', 'accept'] as const).map((kind) => ({ kind, label, paths: rawSkillsIn(path, kind) })),
  );
  const missing = SKILLS.filter((name) =>
    folders
      .map((folder) => skillIn(folder, name).path)
      // The harness's skill of the same name is not ours.
      .every((skill) => !existsSync(skill) || raw.some(({ paths }) => paths.includes(skill))),
  );
  const isOutdated = (folder: Place): boolean =>
    SKILLS.some((name) => ['outdated', 'unverified'].includes(stateOfSkill(installation, folder, name)));
  const outdated = folders
    .filter(isOutdated)
    .map((folder) => warn(`the skills in ${folder.label} are an earlier version's`, repairOf(folder === user, true)));
  const installed =
    missing.length === 0 ? ok('skills are installed') : warn(`skills not installed: ${missing.join(', ')}`, INSTALL);
  return [
    fromPlugin ? ok('skills: from the plugin') : installed,
    ...outdated,
    ...raw
      .filter(({ paths }) => paths.length > 0)
      .map(({ kind, label, paths }) =>
        warn(`${RAW_SKILLS[kind]} under ${label} ${RAW_SKILL_FAULT}`, fixFor(kind, fromPlugin), paths.join('\n')),
      ),
  ];
}
