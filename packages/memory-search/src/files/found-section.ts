import type { Match, PlacedContent } from '../source.js';
import type { NoteFile } from './finding/note-version.js';
import { formatOf } from './finding/file-kinds.js';
import type { ParsedNote } from './parsed-note.js';
import { readNoteText } from './read-note.js';

/** A section as it is read: with the sections under its heading, or with all of its note. */
export function inFull(project: number, note: ParsedNote, section: PlacedContent, whole: boolean): Match {
  const { id, content, withSubsections } = section;
  const range = whole ? { start: 0, end: note.text.length } : withSubsections;
  if (range === undefined) return { id: id!, hit: { project, ...content, score: 0 } };
  const sections = note.sections
    .filter((each) => each === section || (each.end > range.start && each.start < range.end))
    .map((each) => ({ ...each, start: Math.max(0, each.start - range.start), end: each.end - range.start }));
  const text = note.text.slice(range.start, range.end);
  return { id: id!, hit: { project, ...content, text, decided: undefined, score: 0 }, sections };
}

/** A section's real path, with its line or its place. */
export function whereIs(file: NoteFile, { start, content: { place } }: PlacedContent): string {
  if (formatOf(file.location) === 'document') return place === undefined ? file.path : `${file.path} ${place}`;
  const { written, sourceRange } = readNoteText(file);
  return `${file.path}:${written.slice(0, sourceRange(start, start).start).split('\n').length}`;
}
