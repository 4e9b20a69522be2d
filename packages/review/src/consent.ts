import { hash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Member } from '@sumikeshi/group-config';
import { REVIEW_FAULTS } from '@sumikeshi/messages';
import { reviewStateOf, type Policy, type Project, type Scope, type ScopedMember } from '@sumikeshi/project';
import { SumikeshiError, tryReadingText, writeFileAtomically } from '@sumikeshi/text';
import { folderOf } from './stored/load.js';

const ANSWERS = ['yes', 'on-demand', 'never'] as const;

/** Whether a project may be sent to the reviewer: all now, as results come up, or never. */
export type Answer = (typeof ANSWERS)[number];

/** The answer, or why there is none: it is not given yet, a policy file forbids it, or there is no folder to keep a review in. */
export type Consent = Answer | 'not-asked' | 'not-allowed' | 'no-folder';

export type Settings = Pick<Scope, 'project' | 'policy'>;

/** Follows an answer that was given for a whole group at once. */
const WITH_GROUP = ', with its group';

const digest = (text: string): string => hash('sha256', text).slice(0, 32);

/** A server can pass one model's requests on to a cloud and not another's, so there the model counts too. */
function recipientOf({ review }: Policy): string {
  return review.with === 'claude' ? 'claude' : `${new URL(review.with).href.replace(/\/+$/, '')} ${review.model}`;
}

function answersOf(project: Project, folder: string): string {
  return join(reviewStateOf(project).answers, digest(folder));
}

function answerFile({ project, policy }: Settings, folder: string): string {
  return join(answersOf(project, folder), digest(recipientOf(policy)));
}

function savedFor(settings: Settings, folder: string): string | undefined {
  return tryReadingText(answerFile(settings, folder))?.trim();
}

/** What the user has said about sending this member to the reviewer that is set now. */
export function consentOf(settings: Settings, member: ScopedMember): Consent {
  const folder = folderOf(settings.project, member);
  if (folder === undefined) return 'no-folder';
  if (!member.settings.allowsReview) return 'not-allowed';
  const saved = savedFor(settings, folder)?.replace(WITH_GROUP, '');
  return ANSWERS.find((answer) => answer === saved) ?? 'not-asked';
}

export function maySend(settings: Settings, member: ScopedMember): boolean {
  return ['yes', 'on-demand'].includes(consentOf(settings, member));
}

/** Whether the user said never about this very project. One answer for a whole group does not undo that. */
export function isRefusedAlone(settings: Settings, member: Member): boolean {
  const folder = folderOf(settings.project, member);
  return folder !== undefined && savedFor(settings, folder) === 'never';
}

export async function saveAnswer(
  settings: Settings,
  member: Member,
  answer: Answer,
  isForGroup = false,
): Promise<void> {
  if (!ANSWERS.includes(answer))
    throw SumikeshiError.of('invalid-request', REVIEW_FAULTS.badAnswer(ANSWERS.join(', ')));
  const folder = folderOf(settings.project, member);
  if (folder === undefined) return;
  await writeFileAtomically(answerFile(settings, folder), `${answer}${isForGroup ? WITH_GROUP : ''}\n`, {
    label: REVIEW_FAULTS.answerFile,
  });
}

/** Forgets what was said about every reviewer. */
export async function forgetAnswers(project: Project, member: Member): Promise<void> {
  await rm(answersOf(project, folderOf(project, member)!), { recursive: true, force: true });
}
