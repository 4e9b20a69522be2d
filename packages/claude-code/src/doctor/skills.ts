import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUDE_DOCTOR, CLAUDE_SET_UP, type Message } from '@sumikeshi/messages';
import { ok, warn, type Check, type Installation, type Place } from '@sumikeshi/setup';
import { PLUGIN_NAME } from '../setup/names.js';
import type { Places } from '../setup/places.js';
import { RAW_SKILLS, rawSkillsIn, type RawSkill } from '../setup/raw-skills.js';
import { skillIn, SKILLS, stateOfSkill } from '../setup/skills.js';
import { repairOf } from './set-up.js';

/** The name without a prefix runs a user's or a project's skill if there is one, and otherwise the first plugin's. */
function fixFor(kind: RawSkill, fromPlugin: boolean): Message {
  if (kind === 'accept') return CLAUDE_DOCTOR.avoidAccept;
  return fromPlugin ? CLAUDE_DOCTOR.typeInFull(PLUGIN_NAME) : CLAUDE_DOCTOR.replaceSkill;
}

function faultOf(kind: RawSkill, folder: string): Message {
  return CLAUDE_SET_UP.rawSkill(
    kind === 'accept' ? CLAUDE_DOCTOR.acceptSkill(folder) : CLAUDE_DOCTOR.planBriefSkill(folder),
  );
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
    RAW_SKILLS.map((kind) => ({ kind, label, paths: rawSkillsIn(path, kind) })),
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
    .map((folder) => warn(CLAUDE_DOCTOR.skillsOutdated(folder.label), repairOf(folder === user, true)));
  const installed =
    missing.length === 0
      ? ok(CLAUDE_DOCTOR.skillsInstalled)
      : warn(CLAUDE_DOCTOR.skillsMissing(missing.join(', ')), CLAUDE_DOCTOR.install);
  return [
    fromPlugin ? ok(CLAUDE_DOCTOR.skillsFromPlugin) : installed,
    ...outdated,
    ...raw
      .filter(({ paths }) => paths.length > 0)
      .map(({ kind, label, paths }) => warn(faultOf(kind, label), fixFor(kind, fromPlugin), paths.join('\n'))),
  ];
}
