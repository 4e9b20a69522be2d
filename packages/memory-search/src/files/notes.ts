import { describeSystemError, readTextFile, SumikeshiError, type Warning } from '@sumikeshi/text';
import type { FilesOptions } from './claude-memory.js';
import { realFolder } from '../folders.js';
import { NoteFinder, type NoteFile } from './note-files.js';
import { Listings } from './note-locations.js';
import { stripPrivate } from '../private-blocks.js';
import { LIMITS, Skipped, type SkipReason } from './skipped.js';

/** One Markdown file of a project's memory, with LF line ends and without its private blocks. */
export interface Note {
  /** The file's path within the project. */
  readonly location: string;
  readonly text: string;
}

export function readNote({ path, location }: NoteFile): Note {
  const text = readTextFile(path, { maxBytes: LIMITS.noteBytes });
  // Text with NULs is binary data, or UTF-16 appended to UTF-8, in which no tag or name would be seen.
  if (text.includes('\0')) throw SumikeshiError.of('undecodable-text', 'this is not text');
  return { location: stripPrivate(location), text: stripPrivate(text).replace(/\r\n?/g, '\n') };
}

export function reasonToSkip(error: unknown): SkipReason {
  if (!(error instanceof SumikeshiError)) throw error;
  if (error.code === 'undecodable-text') return 'note-undecodable';
  return error.code === 'file-too-large' ? 'note-too-large' : 'note-unreadable';
}

/**
 * Calls `visit` for each of a project's notes, within the limits, and returns the warnings. `visit` answers with
 * the bytes that the note takes up, or with the reason why it was skipped.
 */
export function visitNotes(
  root: string | undefined,
  options: FilesOptions,
  listings: Listings,
  visit: (file: NoteFile) => number | SkipReason,
): Warning[] {
  const folder = root === undefined ? undefined : realFolder(root);
  if (folder === undefined) {
    const remedy = 'Add the folder that holds it to project_roots, or write the member as a path.';
    throw SumikeshiError.of('member-not-found', `the project's folder was not found. ${remedy}`, root);
  }
  const skipped = new Skipped();
  let files: Iterable<NoteFile>;
  try {
    files = new NoteFinder(listings, skipped).find(folder, options);
  } catch (error) {
    const message = `the project's folder cannot be read (${describeSystemError(error)})`;
    throw SumikeshiError.of('member-unreadable', message, folder);
  }
  let bytes = 0;
  for (const file of files) {
    const outcome = bytes < LIMITS.projectBytes ? visit(file) : 'project-too-large';
    if (typeof outcome === 'number') bytes += outcome;
    else skipped.add(outcome, file.path);
  }
  return skipped.warnings();
}

/** All the notes that the `files` source would search in a project. Throws if its folder cannot be read. */
export function readNotes(root: string, options: FilesOptions): { notes: Note[]; warnings: Warning[] } {
  const notes: Note[] = [];
  const warnings = visitNotes(root, options, new Listings(), (file) => {
    try {
      notes.push(readNote(file));
      return file.size;
    } catch (error) {
      return reasonToSkip(error);
    }
  });
  return { notes, warnings };
}
