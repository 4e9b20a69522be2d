// A review by someone whom sumikeshi does not call: a person, or a model in a chat window.
import type { Project, ScopedMember } from '@sumikeshi/project';
import { FOR_IMPORT, parseReply, requesterOf, saveReply, type Passage, type RequestedPassage } from '@sumikeshi/review';
import { SumikeshiError } from '@sumikeshi/text';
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

const NOT_ALLOWED = {
  code: 'review-not-allowed',
  message: 'review.allowed is false for this project, so give this text to no model',
};

async function listThisProject(project: Project): Promise<Listing & { member: ScopedMember; passages: Passage[] }> {
  const listing = await listPassages(scopeOf(project, undefined));
  const member = listing.scope.members[0]!;
  const passages = listing.passagesOf(member);
  if (passages === undefined)
    throw SumikeshiError.of('no-member-answered', 'this project cannot be read. Run `sumikeshi doctor`.');
  return { ...listing, member, passages };
}

/** This project's waiting passages, as a reviewer would get them. */
export async function exportReview(
  project: Project,
  { limit }: { readonly limit?: number } = {},
): Promise<ReviewExport> {
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1))
    throw SumikeshiError.of('invalid-request', 'the limit must be a whole number from 1');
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
  { label = 'the reply' } = {},
): Promise<ReviewImport> {
  const reply = parseReply(answer, label);
  if (!reply.passages)
    throw SumikeshiError.of('invalid-reply', `${label}: passages is missing. It lists the ids that the reply covers.`);
  const { scope, member, passages: known } = await listThisProject(project);
  const ids = new Set(reply.passages);
  const covered = known.filter(({ id }) => ids.has(id));
  const causes = "They were edited after the export, or are another project's";
  if (covered.length === 0 && ids.size > 0)
    throw SumikeshiError.of('invalid-reply', `${label}: this project has none of its passages. ${causes}.`);
  const hidden = await saveReply(scope, member, reply, { covered, known });
  if (covered.length < ids.size) {
    const message = `${ids.size - covered.length} of the reply's passages were not found. ${causes}. Export again.`;
    project.onWarning({ code: 'passages-not-found', message });
  }
  return { passages: covered.length, withheld: new Set(reply.withhold).size, hidden };
}
