import { readConfigFile } from '@sumikeshi/config-file';
import { loadPolicy, policyFileSchema, ruleFiles, type Project } from '@sumikeshi/pipeline';
import { ok, warn, type Check } from '@sumikeshi/setup';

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
    const fix = 'Set own.unlisted: true in sumikeshi.yaml, as `sumikeshi init` does, or false to keep it so.';
    checks.push(warn("own.unlisted is not set, so this project's own people and hosts are hidden from it too", fix));
  }
  if (home?.own?.names?.length) {
    const fix = 'Take it out, and run `sumikeshi init --own NAME` in each project.';
    checks.push(warn(`own.names in ${places.home.label} is ignored, since every project shares that file`, fix));
  }
  return checks;
}
