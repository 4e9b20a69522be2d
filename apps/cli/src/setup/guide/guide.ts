import { basename } from 'node:path';
import { GUIDE, NEXT_STEPS, type Message } from '@sumikeshi/messages';
import { isProjectFolder, shellWord } from '@sumikeshi/setup';
import { EXIT, usageError } from '../../failure.js';
import type { Session } from '../../session.js';
import { noteNextSteps } from '../install.js';
import { Cancelled, oneLine } from '../prompts.js';
import { nameOtherClients, nameOwnClient } from './clients.js';
import { firstSearch } from './first-search.js';
import { goingOn } from './going-on.js';
import { chooseGroup, type ChosenGroup } from './group.js';
import { hasClaudeCode, offerGuards } from './guards.js';
import { offerReview } from './review.js';

/** What follows the choice of the group. */
const STEPS: readonly (readonly [title: Message, step: (session: Session, group: ChosenGroup) => Promise<void>])[] = [
  [GUIDE.ownTitle, nameOwnClient],
  [GUIDE.namesTitle, nameOtherClients],
  [GUIDE.reviewTitle, offerReview],
  [GUIDE.guardsTitle, offerGuards],
  [GUIDE.searchTitle, firstSearch],
];

function announce(session: Session, at: number, title: Message): Promise<void> {
  return session.printLines(['', session.colours.bold(session.say(GUIDE.step(at, STEPS.length + 1, title)))]);
}

async function noteWhatNext(session: Session, { name }: ChosenGroup): Promise<void> {
  const group = shellWord(name);
  const clientPage = (await hasClaudeCode(session)) ? NEXT_STEPS.clientPageInClaude(group) : NEXT_STEPS.clientPage;
  noteNextSteps(session, [NEXT_STEPS.report(`-g ${group}`), NEXT_STEPS.correct, clientPage]);
}

/** Leads a user on a terminal from nothing to a search of their projects. */
export async function guide(session: Session): Promise<void> {
  const { project } = session;
  if (!isProjectFolder(project, project.root)) throw usageError(GUIDE.notInProject);
  await session.printLines([GUIDE.welcome(oneLine(session, basename(project.root)))]);
  let group: ChosenGroup | undefined;
  try {
    await announce(session, 1, GUIDE.projectsTitle);
    const chosen = (group = await chooseGroup(session));
    for (const [at, [title, step]] of STEPS.entries()) {
      await announce(session, at + 2, title);
      await goingOn(session, () => step(session, chosen));
    }
    await noteWhatNext(session, group);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    session.note(group === undefined ? GUIDE.stoppedAtOnce : GUIDE.stopped);
    session.exitCode = EXIT.failure;
  }
}
