import { readConfigFile } from '@sumikeshi/config-file';
import { loadPolicy, policyFileSchema, ruleFiles, type Project } from '@sumikeshi/pipeline';
import { ok, warn, type Check } from '@sumikeshi/setup';
import { STARTER_INCLUDE } from '../setup/starters.js';

type PolicyFile = ReturnType<typeof policyFileSchema.parse>;

interface Setting {
  readonly name: string;
  readonly pick: (file: PolicyFile) => unknown;
  readonly effect: string;
  /** What `init` writes, and what keeps things as they are, if those are not true and false. */
  readonly values?: readonly [string, string];
}

/** What `init` turns on in a new file, and what a file without it misses. */
const STARTER_SETTINGS: readonly Setting[] = [
  {
    name: 'own.unlisted',
    pick: (file) => file.own?.unlisted,
    effect: "this project's own people and hosts are hidden from it too",
  },
  {
    name: 'notes.include',
    pick: (file) => file.notes?.include,
    effect: 'READMEs, and minutes and post-mortems under docs/, are not searched',
    values: [STARTER_INCLUDE, '[]'],
  },
];

function checkKatakana(project: Project): Check {
  if (loadPolicy(project).final_scan.allow_common_words) return ok('sumikeshi.yaml: common katakana words are allowed');
  const fix = 'Set final_scan.allow_common_words: true in sumikeshi.yaml, or take the line out.';
  return warn('any word of five katakana, such as プロジェクト, blocks a report', fix);
}

export function checkPolicy(project: Project): Check[] {
  // Loading comes first, since it refuses a pipe that reading the files one by one would wait on.
  const katakana = checkKatakana(project);
  const places = ruleFiles(project, 'policy');
  const [own, home] = [places.project, places.home].map((file) =>
    file.exists ? readConfigFile(file.path, policyFileSchema, file) : undefined,
  );
  const unset = STARTER_SETTINGS.filter(({ pick }) =>
    [own, home].every((file) => file === undefined || pick(file) === undefined),
  );
  const checks = unset.map(({ name, effect, values: [on, off] = ['true', 'false'] }) =>
    warn(
      `${name} is not set, so ${effect}`,
      `Set ${name}: ${on} in sumikeshi.yaml, as \`sumikeshi init\` does, or ${off} to keep it so.`,
    ),
  );
  if (home?.own?.names?.length) {
    const fix = 'Take it out, and run `sumikeshi init --own NAME` in each project.';
    checks.push(warn(`own.names in ${places.home.label} is ignored, since every project shares that file`, fix));
  }
  return [katakana, ...checks];
}
