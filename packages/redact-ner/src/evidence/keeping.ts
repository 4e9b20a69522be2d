import { isLikely, type Finding } from '../names/finding.js';
import { isPublicWord } from '../names/harmless.js';
import { Listed } from '../tagger/lexicon.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import type { Words } from '../words/words.js';
import type { ProjectEvidence } from './evidence.js';
import type { Setting } from './setting.js';

/** Two clients may well share a supplier, or a contact. */
const SEVERAL = 3;
const LONGEST_PACKAGE_NAME = 64;

/** The tagger may take just one word of `zengin-code` for a name. That word alone, elsewhere, is not the package. */
function packageNamesAround(text: string, { start, end }: Finding): string[] {
  const before = /[\w@/.-]*$/.exec(text.slice(Math.max(0, start - LONGEST_PACKAGE_NAME), start))![0];
  const after = /^[\w/.-]*/.exec(text.slice(end, end + LONGEST_PACKAGE_NAME))![0];
  // It may be one step of a path, or go on as a plug-in's name does.
  const leads = new Set([before, before.slice(before.lastIndexOf('/') + 1)]);
  const tails = Array.from(after.matchAll(/[/.-]|$/g), ({ index }) => after.slice(0, index));
  return [...leads].flatMap((lead) => tails.map((tail) => lead + text.slice(start, end) + tail));
}

function isUsedBySeveral(word: string, projects: readonly ProjectEvidence[]): boolean {
  if (projects.length < SEVERAL) return false;
  const unrelated: ProjectEvidence[] = [];
  for (const project of projects.filter((each) => each.has(word))) {
    if (!unrelated.some(({ owners }) => [...project.owners].some((owner) => owners.has(owner))))
      unrelated.push(project);
  }
  return unrelated.length >= SEVERAL;
}

/** Why a guess that has no sure sighting may stay, if it may. */
export function reasonToKeep(
  words: Words,
  guess: Finding,
  { projects, home }: Setting,
  lists: WordLists,
): string | undefined {
  if (isPublicWord(words, guess, lists, projects.length > 0)) return 'public-vocabulary';
  const word = words.text.slice(guess.start, guess.end);
  if (lists.lexicon.entryOf(word) & Listed.FrequentName) return undefined;
  const names = [word, ...packageNamesAround(words.text, guess)];
  if ((home ? [home] : projects).some((project) => names.some((name) => project.dependsOn(name)))) return 'dependency';
  // Every client may have a 佐藤.
  const isLikelyName = guess.reason === 'proper-noun' || (guess.type === 'person' && isLikely(guess));
  return !isLikelyName && word.length > 2 && isUsedBySeveral(word, projects) ? 'several-projects' : undefined;
}
