import { checkClaudeCode } from '@sumikeshi/claude-code';
import { GUIDE, type Message } from '@sumikeshi/messages';
import { checkGitHooks, checkoutsOf, type Check } from '@sumikeshi/setup';
import { INSTALLATION } from '../../installation.js';
import type { Session } from '../../session.js';
import { install } from '../install.js';
import { confirm } from '../prompts.js';
import { goingOn } from './going-on.js';

function isWhole(checks: readonly Check[]): boolean {
  return checks.length > 0 && checks.every(({ status }) => status === 'ok' || status === 'note');
}

export async function hasClaudeCode({ project }: Session): Promise<boolean> {
  return isWhole(await checkClaudeCode(project, INSTALLATION));
}

/** Enter adds a guard that is missing, since an earlier run may have stopped before it asked. */
export async function offerGuards(session: Session): Promise<void> {
  const { project } = session;
  const offer = async (question: Message, guard: 'claude' | 'gitHooks'): Promise<void> => {
    if (!(await confirm(session, question, true))) return;
    for (const step of (await goingOn(session, () => install(session, { [guard]: true }))) ?? []) session.note(step);
  };
  if (await hasClaudeCode(session)) session.note(GUIDE.hasClaude);
  else await offer(GUIDE.askClaude, 'claude');

  if (checkoutsOf(project).checkout === undefined) session.note(GUIDE.noRepository);
  else if (isWhole(await checkGitHooks(project, INSTALLATION))) session.note(GUIDE.hasGitHooks);
  else await offer(GUIDE.askGitHooks, 'gitHooks');
}
