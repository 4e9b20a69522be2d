import { memberInWords } from '@sumikeshi/group-config';
import { fromEnglish, REVIEW_COMMAND } from '@sumikeshi/messages';
import { reviewProjects, type Answer, type ReviewStatus } from '@sumikeshi/pipeline';
import { EXIT } from '../failure.js';
import { showReviewProgress } from '../progress.js';
import { statusLines } from '../review-text.js';
import type { Session } from '../session.js';
import { choose } from './prompts.js';

function askOnTerminal(session: Session, { project, answer }: ReviewStatus): Promise<Answer> {
  const choices = [
    { value: 'yes', name: REVIEW_COMMAND.allNow, description: REVIEW_COMMAND.aboutAllNow },
    { value: 'on-demand', name: REVIEW_COMMAND.onDemand, description: REVIEW_COMMAND.aboutOnDemand },
    { value: 'never', name: REVIEW_COMMAND.never, description: REVIEW_COMMAND.aboutNever },
  ] as const;
  // Enter alone must not give a yes that was never given.
  const given = choices.find(({ value }) => value === answer)?.value ?? 'never';
  return choose<Answer>(session, REVIEW_COMMAND.ask(project), choices, given);
}

/** Says what a yes would send and where, asks about each project unless the answer is `given`, and runs the review. */
export async function askAndReview(session: Session, group: string | undefined, given?: Answer): Promise<void> {
  const { statuses, failures } = await reviewProjects(session.project, {
    group,
    together: given !== undefined,
    onProgress: showReviewProgress(session),
    ask(status, reviewer) {
      const { waiting, waiting_characters: characters } = status;
      const name = session.showsNames() ? status.project : memberInWords(status);
      if (given !== 'never') session.note(REVIEW_COMMAND.size(name, waiting, characters, fromEnglish(reviewer)));
      return given ?? askOnTerminal(session, status);
    },
  });
  await session.printLines(statusLines(statuses));
  for (const failure of failures) session.report('ERROR', failure);
  if (failures.length > 0) session.note(REVIEW_COMMAND.unfinished);
  if (failures.length > 0 || statuses.some(({ unreadable }) => unreadable)) session.exitCode = EXIT.failure;
}
