import { findGroup } from '@sumikeshi/group-config';
import { readNotes } from '@sumikeshi/memory-search';
import { createRedactor, loadGroups, loadMembers, type Member, type Project } from '@sumikeshi/pipeline';
import { fold, SumikeshiError } from '@sumikeshi/text';

/** A likely name that no dictionary has. */
export interface Suggestion {
  readonly name: string;
  readonly type: 'client' | 'person';
  readonly count: number;
  /** The members whose notes have it. */
  readonly projects: readonly string[];
}

export type Progress = (done: number, total: number) => void;

interface Tally {
  readonly name: string;
  count: number;
  asPerson: number;
  asPlace: number;
  readonly projects: Set<string>;
}

function notesOf(project: Project, { name, label, root, problem }: Member): { member: string; text: string }[] {
  if (root === undefined) {
    const message = `${label}: ${problem?.message ?? 'its folder was not found. Run `sumikeshi doctor`.'}`;
    project.onWarning({ code: 'member-not-found', message, detail: name });
    return [];
  }
  const { notes, warnings } = readNotes(root, project);
  for (const { code, message, detail } of warnings)
    project.onWarning({ code, message: `${label}: ${message}`, detail });
  return notes.map(({ text }) => ({ member: name, text }));
}

/** The names that Layer 2b finds in a group's notes, or in this project's, most frequent first. */
export async function findSuggestions(
  project: Project,
  group: string | undefined,
  progress: Progress,
): Promise<Suggestion[]> {
  // Having no dictionary yet is the very reason to be here.
  const quiet: Project = { ...project, onWarning: () => undefined };
  const redactor = await createRedactor(quiet, { group });
  if (redactor.nerUnavailable)
    throw new SumikeshiError('ner-required', 'tokenizer unavailable, so no name can be suggested');

  const members = loadMembers(project, group === undefined ? ['.'] : findGroup(loadGroups(project), group).members);
  const notes = members.flatMap((member) => notesOf(project, member));
  const tallies = new Map<string, Tally>();
  for (const [done, { member, text }] of notes.entries()) {
    progress(done, notes.length);
    for (const { start, end, layer, type, marker } of redactor.redact(text).spans) {
      const name = fold(text.slice(start, end)).text.replace(/\s+/g, ' ');
      // A one-character entry would hide that character in every word.
      if (layer !== 'ner' || marker.startsWith('[REDACTED_') || [...name].length < 2) continue;
      const key = name.toLowerCase().replaceAll(' ', '');
      const tally = tallies.get(key) ?? { name, count: 0, asPerson: 0, asPlace: 0, projects: new Set<string>() };
      tally.count++;
      if (type === 'person') tally.asPerson++;
      if (type === 'place') tally.asPlace++;
      tally.projects.add(member);
      tallies.set(key, tally);
    }
  }
  progress(notes.length, notes.length);
  return [...tallies.values()]
    .filter(({ count, asPlace }) => asPlace < count)
    .sort((a, b) => b.count - a.count)
    .map(({ name, count, asPerson, projects }) => ({
      name,
      type: asPerson * 2 >= count ? 'person' : 'client',
      count,
      projects: [...projects],
    }));
}
