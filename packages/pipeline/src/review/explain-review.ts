// What `explain` needs of the reviews: which passages a text is from, what is withheld of it, and the corrections to offer.
import type { WordChoices } from '@sumikeshi/declared-names';
import { outlineOf } from '@sumikeshi/memory-search';
import { thisProjectIn, type Scope, type ScopedMember } from '@sumikeshi/project';
import type { Ruling } from '@sumikeshi/redact-ner';
import {
  folderOf,
  passagesOf,
  REVIEW_KINDS,
  textOf,
  type GroupReviews,
  type Passage,
  type Review,
} from '@sumikeshi/review';
import type { Span } from '@sumikeshi/text';
import { PRIVATE } from '../layers/private-blocks.js';
import { listPassages } from './listing.js';

const WITHHELD = { ...PRIVATE, reason: 'withheld-passage', rule: 'withheld-passage' };
/** No correction to a review frees what these hide. */
const BEYOND_REVIEW = ['private-block', WITHHELD.rule, 'credential', 'declared-name', 'contact-detail', 'user-pattern'];

/** A member's passages in the note at `location`, or else those that have the text. */
export async function passagesBehind(
  scope: Scope,
  member: ScopedMember,
  text: string,
  location?: string,
): Promise<Passage[]> {
  const passages = (await listPassages({ ...scope, members: [member] })).passagesOf(member) ?? [];
  return passages.filter((each) =>
    location === undefined ? textOf(each).includes(text.trim()) : each.location === location,
  );
}

/** The sections of a text that a review keeps from other projects. */
export function withheldIn(text: string, review: Review, from: readonly Passage[]): Ruling[] {
  const held = from.filter((passage) => review.holdsBack(passage));
  if (held.length === 0) return [];
  if (held.length === from.length) return [{ ...WITHHELD, start: 0, end: text.length }];
  const { sections, sourceRange } = outlineOf(text);
  const bodies = new Set(held.map(({ body }) => body));
  return sections
    .filter(([, body]) => body && passagesOf({ title: '', text: body.text }).some((each) => bodies.has(each.body)))
    .flatMap((parts) =>
      parts.flatMap(({ text: part, start }) =>
        start === undefined ? [] : { ...WITHHELD, ...sourceRange(start, start + part.length) },
      ),
    );
}

interface Corrections {
  forHidden(choices: WordChoices, span: Span & { readonly rule: string }): WordChoices;
  forKept(choices: WordChoices): WordChoices;
}

/** Where a project has a review, a word of its text is put right there, which holds for every project that searches it. */
export function correctionsFor(scope: Scope, reviews: GroupReviews, origin: ScopedMember | undefined): Corrections {
  const reviewed = origin !== undefined && reviews.of(origin) !== undefined ? origin : undefined;
  const inReviewOf = (
    member: ScopedMember,
    { word }: WordChoices,
    corrections: Omit<NonNullable<WordChoices['review']>, 'folder'>,
  ): WordChoices => ({
    word,
    review: { folder: folderOf(scope.project, member)!, ...corrections },
  });
  return {
    forHidden(choices, { rule, type, layer, reason }) {
      if (layer === 'dict' || BEYOND_REVIEW.includes(rule)) return choices;
      const { word } = choices;
      const hiddenBy = (member: ScopedMember): string[] =>
        reviews
          .of(member)
          ?.findWords(word)
          .map(({ start, end }) => word.slice(start, end)) ?? [];
      const member =
        reviewed ??
        (reason === 'review'
          ? [...scope.members, thisProjectIn(scope)].find((each) => hiddenBy(each).length > 0)
          : undefined);
      if (member === undefined) return choices;
      const hide = reason === 'review' ? undefined : (REVIEW_KINDS.find((kind) => kind === type) ?? 'company');
      return inReviewOf(member, choices, { keep: [...new Set([...hiddenBy(member), word])], hide });
    },
    forKept: (choices) =>
      reviewed === undefined || choices.hide === undefined
        ? choices
        : inReviewOf(reviewed, choices, { hide: 'company' }),
  };
}
