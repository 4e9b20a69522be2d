import { readConfigFile } from '@sumikeshi/config-file';
import { DOCTOR } from '@sumikeshi/messages';
import { loadPolicy, policyFileSchema, ruleFiles, type Project } from '@sumikeshi/pipeline';
import { ok, warn, type Check } from '@sumikeshi/setup';

function checkKatakana(project: Project): Check {
  if (loadPolicy(project).final_scan.allow_common_words) return ok(DOCTOR.commonKatakana);
  return warn(DOCTOR.anyKatakanaBlocks, DOCTOR.allowCommonWords);
}

export function checkPolicy(project: Project): Check[] {
  // Loading comes first, since it refuses a pipe that reading the files one by one would wait on.
  const checks = [checkKatakana(project)];
  const places = ruleFiles(project, 'policy');
  const [own, home] = [places.project, places.home].map((file) =>
    file.exists ? readConfigFile(file.path, policyFileSchema, file) : undefined,
  );
  if (own?.own?.unlisted === undefined && home?.own?.unlisted === undefined)
    checks.push(warn(DOCTOR.unlistedUnset, DOCTOR.setUnlisted));
  if (home?.own?.names?.length) checks.push(warn(DOCTOR.homeOwnNames(places.home.label), DOCTOR.moveOwnNames));
  return checks;
}
