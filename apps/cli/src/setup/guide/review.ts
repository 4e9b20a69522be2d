import { fromEnglish, GUIDE } from '@sumikeshi/messages';
import { loadPolicy, reviewStatus } from '@sumikeshi/pipeline';
import { describeReviewer } from '@sumikeshi/review';
import { shellWord } from '@sumikeshi/setup';
import { statusLines } from '../../review-text.js';
import type { Session } from '../../session.js';
import { confirm } from '../prompts.js';
import { askAndReview } from '../review-consent.js';
import type { ChosenGroup } from './group.js';

/** Enter alone leaves every answer as it is, and so sends nothing, not even for a project that has a yes. */
export async function offerReview(session: Session, { name: group }: ChosenGroup): Promise<void> {
  const { project } = session;
  session.note(GUIDE.aboutReview(fromEnglish(describeReviewer({ project, policy: loadPolicy(project) }))));
  const statuses = await reviewStatus(project, { group });
  if (statuses.some(({ answer }) => answer !== 'not-asked')) await session.printLines(statusLines(statuses));
  if (await confirm(session, GUIDE.askReview, false)) await askAndReview(session, group);
  else session.note(GUIDE.reviewLater(`-g ${shellWord(group)}`));
}
