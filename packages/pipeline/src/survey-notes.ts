import type { Member } from '@sumikeshi/group-config';
import { countUnreadMarkdown, describeUnread, readNotes } from '@sumikeshi/memory-search';
import { inEnglish } from '@sumikeshi/messages';
import { loadScope, withSettings, type Project } from '@sumikeshi/project';
import type { Warning } from '@sumikeshi/text';
import { notesToRead } from './review/documents.js';

export interface NoteSurvey {
  readonly notes: number;
  /** How many files are not read and why, if there are any. */
  readonly unread: string | undefined;
  /** The files that are meant to be read, and cannot be in full. */
  readonly warnings: readonly Warning[];
}

/** Opens every file that a search would read in a member's folder. */
export function surveyNotes(project: Project, member: Member & { readonly root: string }): NoteSurvey {
  const scope = loadScope(project);
  const settings = notesToRead(scope, withSettings(scope, member));
  const { notes, warnings } = readNotes(member.root, project, settings);
  const unread = describeUnread(countUnreadMarkdown(member.root, settings));
  return { notes: notes.length, unread: unread && inEnglish(unread), warnings };
}
