// Why a word is hidden or stays. Detectors only report candidates, and the first rule here that applies to one decides.
import { subtractRanges, type Range } from '@sumikeshi/text';
import { partsIn, trimFindings } from '../names/finding.js';
import { isOnlyLegalForm } from '../names/legal-forms.js';
import { isFormOfDeclared, isUnlistedName, type Candidate, type Kind } from './candidate.js';
import { isOnlyOurs, ownPartsOf } from './own.js';
import { partsOfWords } from './part-of-word.js';
import { isDependency } from './public/dependencies.js';
import { publicPartsOf } from './public/public-words.js';
import type { Subject } from './subject.js';

interface Rule {
  readonly name: string;
  readonly hides: boolean;
  /** Whether it applies to a candidate, or the sorted parts of the candidate that it applies to. */
  applies(candidate: Candidate, text: Subject): boolean | readonly Range[];
}

const hide = (kind: Kind): Rule => ({ name: kind, hides: true, applies: (candidate) => candidate.kind === kind });
const keep = (name: string, applies: Rule['applies']): Rule => ({ name, hides: false, applies });

/** Private blocks come before all of these: Layer 1 removes them, so no detector reads one. */
const RULES: readonly Rule[] = [
  // What the caller reports inside a marker is a name that is only dressed as one, as in [Client_NoraiCorp].
  keep('marker', (candidate, text) => candidate.span === undefined && partsIn(text.foldedMarkers, candidate)),

  hide('credential'),

  keep('own-name', ownPartsOf),
  keep('only-this-project', isOnlyOurs),

  hide('declared-name'),
  hide('contact-detail'),
  hide('user-pattern'),

  hide('review-hides'),

  keep('allowed', (candidate, text) => text.listedParts(text.setting.allow, candidate)),
  keep(
    'review-keeps',
    (candidate, text) => !isFormOfDeclared(candidate) && text.listedParts(text.reviewKeeps, candidate),
  ),

  hide('identifier'),
  hide('amount'),

  keep(
    'part-of-word',
    (candidate, { words, setting: { lists } }) => words !== undefined && partsOfWords(words, candidate, lists!),
  ),

  hide('sure-name'),

  keep('public-vocabulary', (guess, { words, setting: { lists, projects } }) =>
    publicPartsOf(words!, guess, lists!, projects.length > 0),
  ),
  keep('dependency', (guess, { words, home, setting: { lists, projects } }) =>
    isDependency(words!, guess, home ? [home] : projects, lists!),
  ),

  hide('guess'),
];

/** A candidate or a part of one, with the rule that decided it. */
export interface Decision extends Candidate {
  readonly rule: string;
  /** The rule's place in the list. */
  readonly rank: number;
  readonly hidden: boolean;
}

const REVIEW_KEEPS = RULES.findIndex(({ name }) => name === 'review-keeps');

/** Whether a review could have kept what this decision hides. */
export function isOpenToReview(decision: Decision): boolean {
  return decision.rank > REVIEW_KEEPS && !isFormOfDeclared(decision);
}

/** What is left of a candidate around some parts of it. A sign or a legal form that is left by itself is no name. */
function restOf(candidate: Candidate, parts: readonly Range[], text: Subject): readonly Candidate[] {
  const rest = subtractRanges([candidate], parts);
  if (!isUnlistedName(candidate)) return rest;
  // It is asked before trimming too, which takes the brackets off a (株).
  const isName = (each: Range): boolean => !isOnlyLegalForm(text.wordOf(each));
  return trimFindings(text.folded.text, rest.filter(isName)).filter(isName);
}

/** The verdict on one candidate. Where a rule applies to only a part of it, the rest goes on down the list. */
export function decide(candidate: Candidate, text: Subject, from = 0): Decision[] {
  for (let at = from; ; at++) {
    const { name: rule, hides: hidden, applies } = RULES[at]!;
    const parts = applies(candidate, text);
    if (parts === true) return [{ ...candidate, rule, rank: at, hidden }];
    if (parts === false || parts.length === 0) continue;
    return [
      ...parts.map(({ start, end }) => ({ ...candidate, start, end, rule, rank: at, hidden })),
      ...restOf(candidate, parts, text).flatMap((rest) => decide(rest, text, at + 1)),
    ];
  }
}
