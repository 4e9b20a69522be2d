import type { Finding } from '../names/finding.js';
import { isPublicWord } from '../names/harmless.js';
import { Listed } from '../tagger/lexicon.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import type { Words } from '../words/words.js';
import type { ProjectEvidence } from './evidence.js';
import type { Setting } from './setting.js';

/** Two clients may well share a supplier, or a contact. */
const SEVERAL = 3;
/** The tagger is this sure of few words that are not names, and every client may have a 佐藤. */
const LIKELY_NAME = 0.9;

const LONGEST_PACKAGE_NAME = 64;

/** The tagger may take just one word of `zengin-code` for a name. That word alone, elsewhere, is not the package. */
function packageNameAround(text: string, { start, end }: Finding): string {
  const before = /[\w@/.-]*$/.exec(text.slice(Math.max(0, start - LONGEST_PACKAGE_NAME), start))![0];
  return before + text.slice(start, end) + /^[\w/.-]*/.exec(text.slice(end, end + LONGEST_PACKAGE_NAME))![0];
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
  const names = [word, packageNameAround(words.text, guess)];
  if ((home ? [home] : projects).some((project) => names.some((name) => project.dependsOn(name)))) return 'dependency';
  const isLikelyName = guess.reason === 'proper-noun' || (guess.type === 'person' && (guess.score ?? 1) >= LIKELY_NAME);
  return !isLikelyName && word.length > 2 && isUsedBySeveral(word, projects) ? 'several-projects' : undefined;
}
