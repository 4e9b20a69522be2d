import { readNotes } from '@sumikeshi/memory-search';
import { identityOf } from '@sumikeshi/redact-dict';
import { fold, SumikeshiError, type Span } from '@sumikeshi/text';
import { loadLayer2 } from '../layers/layer2.js';
import { groupNamed } from '../project/groups.js';
import { loadMembers, type Member } from '../project/members.js';
import type { Project } from '../project/project.js';

/** A likely name that no dictionary has. It is for the owner's eyes only. */
export interface Suggestion {
  readonly name: string;
  readonly type: 'client' | 'person';
  readonly count: number;
  /** The members whose notes have it. */
  readonly projects: readonly string[];
  /** The name among the words around it, to recognise it by. */
  readonly example: string;
}

export interface SuggestOptions {
  /** Reads this group's notes, instead of this project's. */
  readonly group?: string;
  /** Hears how many of the notes have been read. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** One place where a name was found. */
interface Sighting {
  readonly name: string;
  readonly type: string;
  readonly member: string;
  readonly example: string;
}

const CONTEXT_LENGTH = 24;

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

function sightingsIn(text: string, member: string, spans: readonly Span[]): Sighting[] {
  return spans
    .filter(({ layer, marker }) => layer === 'ner' && !marker.startsWith('[REDACTED_'))
    .map(({ start, end, type }) => {
      const written = text.slice(start, end);
      const before = text
        .slice(Math.max(0, start - CONTEXT_LENGTH), start)
        .split('\n')
        .at(-1)!;
      const after = text.slice(end, end + CONTEXT_LENGTH).split(/\r?\n/)[0]!;
      // A name is offered as its owner writes it, old kanji and all, unless it was escaped.
      const name = (/[%&\\]/.test(written) ? fold(written).text : written).replace(/\s+/g, ' ');
      return { name, type, member, example: `${before}${name}${after}`.trim() };
    });
}

function toSuggestion(sightings: readonly Sighting[]): Suggestion {
  // The longest spelling has the legal form, and an entry for it also finds the others.
  const { name, example } = sightings.reduce((best, each) => (each.name.length > best.name.length ? each : best));
  const asPerson = sightings.filter(({ type }) => type === 'person').length;
  const projects = [...new Set(sightings.map(({ member }) => member))];
  return {
    name,
    type: asPerson * 2 >= sightings.length ? 'person' : 'client',
    count: sightings.length,
    projects,
    example,
  };
}

/** The names that Layer 2b finds in a group's notes, or in this project's, most frequent first. */
export async function suggestNames(
  project: Project,
  { group, onProgress }: SuggestOptions = {},
): Promise<Suggestion[]> {
  // Its warnings are not passed on: having no dictionary yet is the very reason to be here.
  const layer2 = await loadLayer2(project, { group });
  if (layer2.nerUnavailable)
    throw SumikeshiError.of('ner-required', 'tokenizer unavailable, so no name can be suggested');

  const members = loadMembers(project, group === undefined ? ['.'] : groupNamed(project, group).members);
  const notes = members.flatMap((member) => notesOf(project, member));
  const byName = new Map<string, Sighting[]>();
  for (const [done, { member, text }] of notes.entries()) {
    onProgress?.(done, notes.length);
    for (const sighting of sightingsIn(text, member, layer2.findSpans([text])[0]!)) {
      const key = identityOf(sighting.name);
      if (!byName.has(key)) byName.set(key, []);
      byName.get(key)!.push(sighting);
    }
  }
  onProgress?.(notes.length, notes.length);
  return [...byName.values()]
    .filter((sightings) => sightings.some(({ type }) => type !== 'place'))
    .map(toSuggestion)
    .filter(({ name }) => [...name].length > 1) // A one-character entry would hide that character in every word.
    .sort((a, b) => b.count - a.count);
}
