import { readConfigFile } from '@sumikeshi/config-file';
import { loadPolicy, policyFileSchema, ruleFiles, type Project } from '@sumikeshi/pipeline';
import { ok, warn, type Check } from '@sumikeshi/setup';
import { STARTER_INCLUDE } from '../setup/starters.js';

/** A setting that `init` turns on in a new file is in neither of the user's. */
function unset(name: string, effect: string, on: string, off: string): Check {
  const fix = `Set ${name}: ${on} in sumikeshi.yaml, as \`sumikeshi init\` does, or ${off} to keep it so.`;
  return warn(`${name} is not set, so ${effect}`, fix);
}

function checkKatakana(project: Project): Check {
  if (loadPolicy(project).final_scan.allow_common_words) return ok('sumikeshi.yaml: common katakana words are allowed');
  const fix = 'Set final_scan.allow_common_words: true in sumikeshi.yaml, or take the line out.';
  return warn('any word of five katakana, such as プロジェクト, blocks a report', fix);
}

export function checkPolicy(project: Project): Check[] {
  // Loading comes first, since it refuses a pipe that reading the files one by one would wait on.
  const checks = [checkKatakana(project)];
  const places = ruleFiles(project, 'policy');
  const [own, home] = [places.project, places.home].map((file) =>
    file.exists ? readConfigFile(file.path, policyFileSchema, file) : undefined,
  );
  if (own?.own?.unlisted === undefined && home?.own?.unlisted === undefined) {
    checks.push(unset('own.unlisted', "this project's own people and hosts are hidden from it too", 'true', 'false'));
  }
  if (own?.notes?.include === undefined && home?.notes?.include === undefined) {
    const effect = 'READMEs, and minutes and post-mortems under docs/, are not searched';
    checks.push(unset('notes.include', effect, STARTER_INCLUDE, '[]'));
  }
  if (home?.own?.names?.length) {
    const fix = 'Take it out, and run `sumikeshi init --own NAME` in each project.';
    checks.push(warn(`own.names in ${places.home.label} is ignored, since every project shares that file`, fix));
  }
  return checks;
}
