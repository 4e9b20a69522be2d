import { currentMember, type Member } from '@sumikeshi/group-config';
import { readNotes } from '@sumikeshi/memory-search';
import type { Project } from '@sumikeshi/project';
import { wordFinder } from '@sumikeshi/redact-dict';
import { loadReview, type ReviewKind } from '@sumikeshi/review';
import type { Span } from '@sumikeshi/text';
import { isInOrdinaryWords } from './by-chance.js';

/** People, vendors and places are often shared between projects, and a commit must not be stopped for that. */
const TELLING: readonly ReviewKind[] = ['client', 'product'];

/** Gives a test of whether this project has a word: in its review, or in its notes in the usual places. */
function ownership(project: Project, isChanging: (path: string) => boolean): (word: string) => boolean {
  const findReviewed = loadReview(project, currentMember(project))?.finderFor();
  const answers = new Map<string, boolean>();
  let notes: string[] | undefined;
  return (word) => {
    if (!answers.has(word)) {
      // A note that is being committed cannot vouch for itself.
      notes ??= readNotes(project.root, project).notes.flatMap(({ location, text }) =>
        isChanging(location) ? [] : text,
      );
      const find = wordFinder([word]);
      answers.set(word, Boolean(findReviewed?.(word).length) || notes.some((text) => find(text).length > 0));
    }
    return answers.get(word)!;
  };
}

/** The clients and products that other members' reviews name, unless they are ordinary words or this project has them. */
export function loadReviewedNames(
  project: Project,
  members: readonly Member[],
  isChanging: (path: string) => boolean,
): { readonly count: number; find(text: string): Span[] } {
  const reviews = members.flatMap((member) => (member.current ? [] : (loadReview(project, member) ?? [])));
  let isOurs: ((word: string) => boolean) | undefined;
  return {
    count: reviews.reduce((sum, review) => sum + review.count(TELLING), 0),
    find: (text) =>
      reviews
        .flatMap((review) => review.findWords(text))
        .filter(({ type, start, end, isInContext }) => {
          const word = text.slice(start, end);
          if (!TELLING.includes(type) || isInContext || isInOrdinaryWords(word)) return false;
          return !(isOurs ??= ownership(project, isChanging))(word);
        }),
  };
}
