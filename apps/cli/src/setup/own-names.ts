import { INIT } from '@sumikeshi/messages';
import { addOwnNames } from '@sumikeshi/pipeline';
import { keepingOutOfGit } from '@sumikeshi/setup';
import type { Session } from '../session.js';

export async function claimNames(session: Session, names: readonly string[]): Promise<void> {
  const trimmed = names.map((name) => name.trim());
  const { added, label } = await keepingOutOfGit(session, undefined, () => addOwnNames(session.project, trimmed));
  session.note(INIT.ownNamesAdded(added.length, label));
}
