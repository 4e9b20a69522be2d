import type { Range } from '@sumikeshi/text';
import type { ProjectEvidence } from '../../evidence/evidence.js';
import { Listed } from '../../tagger/lexicon.js';
import type { WordLists } from '../../vocabulary/word-lists.js';
import type { Words } from '../../words/words.js';

const LONGEST_PACKAGE_NAME = 64;

/** The tagger may take just one word of `zengin-code` for a name. That word alone, elsewhere, is not the package. */
function packageNamesAround(text: string, { start, end }: Range): string[] {
  const before = /[\w@/.-]*$/.exec(text.slice(Math.max(0, start - LONGEST_PACKAGE_NAME), start))![0];
  const after = /^[\w/.-]*/.exec(text.slice(end, end + LONGEST_PACKAGE_NAME))![0];
  // It may be one step of a path, or go on as a plug-in's name does.
  const leads = new Set([before, before.slice(before.lastIndexOf('/') + 1)]);
  const tails = Array.from(after.matchAll(/[/.-]|$/g), ({ index }) => after.slice(0, index));
  return [...leads].flatMap((lead) => tails.map((tail) => lead + text.slice(start, end) + tail));
}

/** Whether a guess is a third-party package of one of these projects. One that is a usual personal name never counts. */
export function isDependency(
  { text }: Words,
  guess: Range,
  projects: readonly ProjectEvidence[],
  { lexicon }: WordLists,
): boolean {
  const word = text.slice(guess.start, guess.end);
  if (projects.length === 0 || lexicon.entryOf(word) & Listed.FrequentName) return false;
  const names = [word, ...packageNamesAround(text, guess)];
  return projects.some((project) => names.some((name) => project.dependsOn(name)));
}
