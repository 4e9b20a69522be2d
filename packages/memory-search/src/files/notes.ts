import { describeSystemError, readTextFile, realFolder, SumikeshiError, type Warning } from '@sumikeshi/text';
import { withLineFeeds } from '../markdown/line-ends.js';
import { stripPrivate } from '../private-blocks.js';
import type { NoteSettings } from '../source.js';
import type { FilesOptions } from './finding/claude-memory.js';
import type { Listing } from './finding/listing.js';
import { listNotes } from './finding/note-files.js';
import { noteLocations } from './finding/note-locations.js';
import type { NoteFile } from './finding/note-version.js';
import { LIMITS, Skipped, type SkipReason } from './finding/skipped.js';

/** One Markdown file of a project's memory, with LF line ends and without its private blocks. */
export interface Note {
  /** The file's path within the project. */
  readonly location: string;
  readonly text: string;
}

/** With its private blocks still in it. */
export function readAsWritten(path: string): string {
  const text = readTextFile(path, { maxBytes: LIMITS.noteBytes, ordinaryOnly: true });
  // Text with NULs is binary data, or UTF-16 appended to UTF-8, in which no tag or name would be seen.
  if (text.includes('\0')) throw SumikeshiError.of('undecodable-text', 'this is not text');
  return withLineFeeds(text);
}

export function readNote({ path, location }: NoteFile): Note {
  return { location: stripPrivate(location), text: stripPrivate(readAsWritten(path)) };
}

export function reasonToSkip(error: unknown): SkipReason {
  if (!(error instanceof SumikeshiError)) throw error;
  if (error.code === 'undecodable-text') return 'note-undecodable';
  return error.code === 'file-too-large' ? 'note-too-large' : 'note-unreadable';
}

/** A project's real folder and its notes, within the limits. Throws if that folder cannot be read. */
export function findNotes(
  root: string | undefined,
  options: FilesOptions,
  settings: NoteSettings,
  skipped: Skipped,
): { folder: string; files: Listing } {
  const folder = root === undefined ? undefined : realFolder(root);
  if (folder === undefined) {
    const remedy = 'Add the folder that holds it to project_roots, or write the member as a path.';
    throw SumikeshiError.of('member-not-found', `the project's folder was not found. ${remedy}`, root);
  }
  const locations = noteLocations(settings);
  try {
    return { folder, files: listNotes(folder, options, locations, skipped) };
  } catch (error) {
    const message = `the project's folder cannot be read (${describeSystemError(error)})`;
    throw SumikeshiError.of('member-unreadable', message, folder);
  }
}

/** All the files that the `files` source would search in a project. Throws if its folder cannot be read. */
export function readNotes(
  root: string,
  options: FilesOptions,
  settings: NoteSettings = {},
): { notes: Note[]; warnings: Warning[] } {
  const skipped = new Skipped();
  const notes = [...findNotes(root, options, settings, skipped).files].flatMap((file) => {
    try {
      return readNote(file);
    } catch (error) {
      skipped.add(reasonToSkip(error), file.path);
      return [];
    }
  });
  return { notes, warnings: skipped.warnings() };
}
