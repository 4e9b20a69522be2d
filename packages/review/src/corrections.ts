import { rm } from 'node:fs/promises';
import { refuseHidden } from '@sumikeshi/declared-names';
import { currentMember } from '@sumikeshi/group-config';
import { REQUEST_FAULTS, REVIEW_FAULTS } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { identityOf } from '@sumikeshi/redact-dict';
import { SumikeshiError } from '@sumikeshi/text';
import { forgetAnswers } from './consent.js';
import { isWord, type Passage } from './passage.js';
import { editReview } from './stored/edit.js';
import { reviewFileOf } from './stored/load.js';
import { KINDS, LONGEST_WORD, type ReviewKind } from './stored/review-file.js';
import { hidingOf } from './stored/hiding.js';

function checked(typed: string): string {
  const word = typed.trim();
  if (isWord(word) && word.length <= LONGEST_WORD) return word;
  throw SumikeshiError.of('invalid-request', REVIEW_FAULTS.badWord(LONGEST_WORD));
}

/** Hides a word wherever this project has it. Where `passages` have a secret is noted, in case its key is lost. */
export async function hideWord(
  project: Project,
  word: string,
  kind: ReviewKind,
  passages: readonly Passage[] = [],
): Promise<void> {
  const text = checked(word);
  if (!KINDS.includes(kind)) throw SumikeshiError.of('invalid-request', REQUEST_FAULTS.badKind(KINDS.join(', ')));
  await editReview(project, currentMember(project), (lists) => {
    const { add, remove } = hidingOf(project, lists, [{ text, kind }], passages);
    const overruled = lists.keep.filter((each) => identityOf(each) === identityOf(text));
    return { add, remove: { ...remove, keep: overruled } };
  });
}

/** Lets a word stay wherever this project has it, unless it is a declared name, a credential or a contact detail. */
export async function keepInReview(project: Project, word: string): Promise<void> {
  const text = checked(word);
  refuseHidden(project, [text]);
  await editReview(project, currentMember(project), () => ({ add: { keep: [text] } }));
}

/** Deletes this project's review and its answers. */
export async function forgetReview(project: Project): Promise<void> {
  const member = currentMember(project);
  const { path, label } = reviewFileOf(project, member)!;
  try {
    await forgetAnswers(project, member);
    await rm(path, { force: true });
  } catch (error) {
    throw SumikeshiError.from(error, 'file-unwritable', REVIEW_FAULTS.undeletable(label));
  }
}
