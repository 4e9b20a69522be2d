import { GUIDE } from '@sumikeshi/messages';
import { search, suggestQuery } from '@sumikeshi/pipeline';
import { writeResults } from '../../cleared-output.js';
import { showReviewProgress } from '../../progress.js';
import { screenOf, snippetColumns } from '../../screen.js';
import type { Session } from '../../session.js';
import { askText } from '../prompts.js';
import { goingOn } from './going-on.js';
import type { ChosenGroup } from './group.js';

/** Few enough to fit on a screen with the next steps. */
const LIMIT = 3;

async function findsAny(session: Session, group: string, query: string): Promise<boolean> {
  const screen = screenOf(session);
  const request = { query, group, limit: LIMIT, columns: snippetColumns(screen, LIMIT) };
  const output = await search(session.project, { ...request, onReviewProgress: showReviewProgress(session) });
  await writeResults(session, undefined, output, 'text', { isDated: false, screen });
  return output.report.results.length > 0;
}

/** Searches the group, and asks again until something is found or the user gives up. */
export async function firstSearch(session: Session, { name: group }: ChosenGroup): Promise<void> {
  for (let usual = suggestQuery(session.project, group); ; usual = undefined) {
    const query = await askText(session, usual === undefined ? GUIDE.askAnyQuery : GUIDE.askQuery, { usual });
    if (query === '' || (await goingOn(session, () => findsAny(session, group, query)))) return;
  }
}
