import { aboutMember } from '@sumikeshi/group-config';
import type { Project, Scope, ScopedMember } from '@sumikeshi/project';
import { consentOf, KEY_LOST, loadReview, textOf, type Consent, type Passage } from '@sumikeshi/review';
import { SumikeshiError } from '@sumikeshi/text';
import { scopeOf } from '../layers/layer1.js';
import { listPassages, type Listing } from './listing.js';

/** How far one project's review has come. */
export interface ReviewStatus {
  /** As the groups file has it, so it is for the owner's eyes only. */
  readonly project: string;
  /** What messages call it, such as `[Project_A]`. */
  readonly label: string;
  /** For the reviewer that is set now. */
  readonly answer: Consent;
  /** Each passage is in one of these three. */
  readonly reviewed: number;
  readonly withheld: number;
  readonly waiting: number;
  /** The size of those that are waiting, which is about what a review would send. */
  readonly waiting_characters: number;
  /** Its notes or its review cannot be read. A warning says why. */
  readonly unreadable?: true;
}

/** A member's status, and the passages that could be reviewed now. */
export function standingOf(listing: Listing, member: ScopedMember): { status: ReviewStatus; waiting: Passage[] } {
  const { project } = listing.scope;
  const passages = listing.passagesOf(member);
  const byState = { reviewed: [] as Passage[], withheld: [] as Passage[], waiting: [] as Passage[] };
  let isReadable = passages !== undefined;
  try {
    const review = loadReview(project, member);
    if (review?.isNewlyKeyless) project.onWarning(aboutMember(member, KEY_LOST));
    for (const passage of passages ?? []) byState[review?.stateOf(passage) ?? 'waiting'].push(passage);
  } catch (error) {
    if (!(error instanceof SumikeshiError)) throw error;
    project.onWarning(error);
    [byState.waiting, isReadable] = [passages ?? [], false];
  }
  const { reviewed, withheld, waiting } = byState;
  const status = {
    project: member.name,
    label: member.label,
    answer: consentOf(listing.scope, member),
    reviewed: reviewed.length,
    withheld: withheld.length,
    waiting: waiting.length,
    waiting_characters: waiting.reduce((sum, passage) => sum + textOf(passage).length, 0),
    ...(!isReadable && { unreadable: true as const }),
  };
  return { status, waiting: isReadable ? waiting : [] };
}

export async function statusIn(scope: Scope): Promise<ReviewStatus[]> {
  const listing = await listPassages(scope);
  return listing.scope.members.map((member) => standingOf(listing, member).status);
}

/** The status of this project, or of each member of a group. It calls no reviewer. */
export async function reviewStatus(
  project: Project,
  { group }: { readonly group?: string } = {},
): Promise<ReviewStatus[]> {
  return statusIn(scopeOf(project, group));
}
