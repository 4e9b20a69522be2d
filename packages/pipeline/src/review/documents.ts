// A contract or a price list is likelier to be a Word file than a note, so another member's is shown only once it is reviewed.
import type { NoteSettings } from '@sumikeshi/memory-search';
import type { Scope, ScopedMember } from '@sumikeshi/project';
import { maySend, reviewFileOf } from '@sumikeshi/review';

/** What is read of a member. Its documents are opened only if some could be shown, or are to be listed for a review. */
export function notesToRead(scope: Scope, member: ScopedMember, { listsAll = false } = {}): NoteSettings {
  const { notes } = member.settings;
  if (listsAll || member.current || maySend(scope, member)) return { ...notes, documents: 'all' };
  return reviewFileOf(scope.project, member)?.exists ? { ...notes, documents: 'reviewed' } : notes;
}
