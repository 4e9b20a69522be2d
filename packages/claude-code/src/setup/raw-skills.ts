import { join } from 'node:path';
import { namesIn, tryReadingText } from '@sumikeshi/text';

/** claude-code-harness's skills that search other projects unredacted, by a part of each name. */
export const RAW_SKILLS = ['plan-brief', 'accept'] as const;
export type RawSkill = (typeof RAW_SKILLS)[number];

/** A plugin's skill is at most this deep: cache/MARKETPLACE/PLUGIN/VERSION/skills/SKILL. */
const PLUGIN_DEPTH = 6;
/** A marketplace's checkout also holds plugins that are not installed. */
const NEVER_ENTERED = ['node_modules', '.git', 'marketplaces'];

function candidatesUnder(folder: string, kind: string, depth: number): string[] {
  if (depth === 0) return [];
  return namesIn(folder)
    .filter((name) => !NEVER_ENTERED.includes(name))
    .flatMap((name) => {
      const path = join(folder, name);
      const own = name.includes(kind) ? [name.endsWith('.md') ? path : join(path, 'SKILL.md')] : [];
      // A plugin under development is often a link, so every entry is tried as a folder.
      return [...own, ...candidatesUnder(path, kind, depth - 1)];
    });
}

/** Whether a skill tells Claude to call harness_mem_search, and speaks of other projects. False for no such file. */
export function searchesOtherProjectsRaw(path: string): boolean {
  const skill = tryReadingText(path) ?? '';
  const forbids = /\b(?:never|do not|don't) (?:call|use)|呼ばない|呼び出さない|使わない/i;
  const calls = skill.split('\n').some((line) => line.includes('harness_mem_search') && !forbids.test(line));
  return (
    calls && /cross.project|\bmember|(?:other|all|each|every) project|横断|他の?プロジェクト|メンバー/i.test(skill)
  );
}

/** Such skills of one kind, among the skills, commands and plugins of one `.claude` folder. */
export function rawSkillsIn(claudeFolder: string, kind: RawSkill): string[] {
  return ['skills', 'commands', 'plugins']
    .flatMap((part) => candidatesUnder(join(claudeFolder, part), kind, PLUGIN_DEPTH))
    .filter(searchesOtherProjectsRaw);
}
