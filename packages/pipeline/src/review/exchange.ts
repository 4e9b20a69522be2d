// A review by someone whom sumikeshi does not call: a person, or a model in a chat window.
import { REQUEST_FAULTS, REVIEW_FAULTS, type Wording } from '@sumikeshi/messages';
import type { Project, ScopedMember } from '@sumikeshi/project';
import { FOR_IMPORT, parseReply, requesterOf, saveReply, type Passage, type RequestedPassage } from '@sumikeshi/review';
import { SumikeshiError, warning } from '@sumikeshi/text';
import { scopeOf } from '../layers/layer1.js';
import { loadLayer2 } from '../layers/layer2.js';
import { listPassages, type Listing } from './listing.js';

/** It holds this project's notes with no name hidden. */
export interface ReviewExport {
  readonly instructions: string;
  readonly passages: readonly RequestedPassage[];
}

export interface ReviewImport {
  /** How many passages the reply covered, how many of them it withholds, and how many words it hides. */
  readonly passages: number;
  readonly withheld: number;
  readonly hidden: number;
}

const NOT_ALLOWED = warning('review-not-allowed', REVIEW_FAULTS.notAllowed);

async function listThisProject(project: Project): Promise<Listing & { member: ScopedMember; passages: Passage[] }> {
  const listing = await listPassages(scopeOf(project, undefined));
  const member = listing.scope.members[0]!;
  const passages = listing.passagesOf(member);
  if (passages === undefined) throw SumikeshiError.of('no-member-answered', REVIEW_FAULTS.projectUnreadable);
  return { ...listing, member, passages };
}

/** This project's waiting passages, as a reviewer would get them. */
export async function exportReview(
  project: Project,
  { limit }: { readonly limit?: number } = {},
): Promise<ReviewExport> {
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1))
    throw SumikeshiError.of('invalid-request', REQUEST_FAULTS.badLimit);
  const { scope, texts, member, passages } = await listThisProject(project);
  if (!member.settings.allowsReview) project.onWarning(NOT_ALLOWED);
  const { examine, reviews, warnings } = await loadLayer2(scope, { learns: true, texts });
  warnings.filter(({ code }) => code !== 'no-dictionary').forEach((warning) => project.onWarning(warning));
  const waiting = passages.filter((passage) => reviews.stateOf(member, passage) === 'waiting');
  return { instructions: FOR_IMPORT, passages: waiting.slice(0, limit).map(requesterOf(scope, member, examine)) };
}

/** Saves a reply to an export. It gives no consent, and calls nothing. `label` is what errors call the reply. */
export async function importReview(
  project: Project,
  answer: string,
  { label = REVIEW_FAULTS.reply }: { readonly label?: Wording } = {},
): Promise<ReviewImport> {
  const reply = parseReply(answer, label);
  if (!reply.passages) throw SumikeshiError.of('invalid-reply', REVIEW_FAULTS.noPassages(label));
  const { scope, member, passages: known } = await listThisProject(project);
  const ids = new Set(reply.passages);
  const covered = known.filter(({ id }) => ids.has(id));
  if (covered.length === 0 && ids.size > 0)
    throw SumikeshiError.of('invalid-reply', REVIEW_FAULTS.noKnownPassage(label));
  const hidden = await saveReply(scope, member, reply, { covered, known });
  if (covered.length < ids.size) {
    const message = REVIEW_FAULTS.somePassagesUnknown(ids.size - covered.length);
    project.onWarning(warning('passages-not-found', message));
  }
  return { passages: covered.length, withheld: new Set(reply.withhold).size, hidden };
}
