import type { GroupEditOptions } from '@sumikeshi/group-config';
import { GROUP_EDITS } from '@sumikeshi/messages';
import { addToGroup, removeFromGroup } from '@sumikeshi/pipeline';
import { keepingOutOfGit } from '@sumikeshi/setup';
import { printable } from '@sumikeshi/text';
import type { Session } from '../session.js';
import { groupsStarter } from './rule-files.js';

export function addMembers(
  session: Session,
  group: string,
  typed: readonly string[],
  { global, file }: GroupEditOptions,
): Promise<void> {
  return keepingOutOfGit(session, file, async () => {
    const options = { global, file, starter: groupsStarter(session) };
    const { outcome, members, label } = await addToGroup(session.project, group, typed, options);
    await session.printLines(members.map((member) => printable(session.say(GROUP_EDITS.added(group, member)))));
    if (outcome === 'unchanged') return session.note(GROUP_EDITS.nothingAdded(label));
    session.note(GROUP_EDITS[outcome === 'created' ? 'addedToNew' : 'addedTo'](members.length, label));
  });
}

/** With no members, it removes the group. */
export async function removeMembers(
  session: Session,
  group: string,
  typed: readonly string[],
  target: GroupEditOptions,
): Promise<void> {
  const { outcome, members, label } = await removeFromGroup(session.project, group, typed, target);
  await session.printLines(members.map((member) => printable(session.say(GROUP_EDITS.removed(group, member)))));
  if (outcome === 'unchanged') session.note(GROUP_EDITS[typed.length === 0 ? 'noSuchGroup' : 'noSuchMember'](label));
  else if (outcome === 'removed') session.note(GROUP_EDITS.groupRemoved(label));
  else session.note(GROUP_EDITS.removedFrom(members.length, typed.length, label));
}
