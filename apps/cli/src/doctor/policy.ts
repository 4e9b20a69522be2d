import { readConfigFile } from '@sumikeshi/config-file';
import { loadPolicy, policyFileSchema, ruleFiles, type Project } from '@sumikeshi/pipeline';
import { ok, warn, type Check } from './check.js';

type PolicyFile = ReturnType<typeof policyFileSchema.parse>;

/** What `init` turns on in a new file, and what a file without it misses. */
const NEWER_SETTINGS: readonly { name: string; pick: (file: PolicyFile) => unknown; effect: string }[] = [
  {
    name: 'own.unlisted',
    pick: (file) => file.own?.unlisted,
    effect: "this project's own people and hosts are hidden from it too",
  },
  { name: 'hide.amounts', pick: (file) => file.hide?.amounts, effect: "other clients' prices are shown" },
];

function checkKatakana(project: Project): Check {
  if (loadPolicy(project).final_scan.allow_common_words) return ok('sumikeshi.yaml: common katakana words are allowed');
  const fix = 'Set final_scan.allow_common_words: true in sumikeshi.yaml, as `sumikeshi init` does.';
  return warn('any word of five katakana, such as プロジェクト, blocks a report', fix);
}

export function checkPolicy(project: Project): Check[] {
  // Loading comes first, since it refuses a pipe that reading the files one by one would wait on.
  const katakana = checkKatakana(project);
  const places = ruleFiles(project, 'policy');
  const [own, home] = [places.project, places.home].map((file) =>
    file.exists ? readConfigFile(file.path, policyFileSchema, file) : undefined,
  );
  const unset = NEWER_SETTINGS.filter(({ pick }) =>
    [own, home].every((file) => file === undefined || pick(file) === undefined),
  );
  const checks = unset.map(({ name, effect }) =>
    warn(
      `${name} is not set, so ${effect}`,
      `Set ${name}: true in sumikeshi.yaml, as \`sumikeshi init\` does, or false to keep it so.`,
    ),
  );
  if (home?.own?.names?.length) {
    const fix = 'Take it out, and run `sumikeshi init --own NAME` in each project.';
    checks.push(warn(`own.names in ${places.home.label} is ignored, since every project shares that file`, fix));
  }
  return [katakana, ...checks];
}
