import { NOTE_FAULTS } from '@sumikeshi/messages';
import { realFolder, SumikeshiError, systemCause, type Warning } from '@sumikeshi/text';
import { stripPrivate } from '../private-blocks.js';
import type { NoteSettings } from '../source.js';
import type { FilesOptions } from './finding/claude-memory.js';
import type { Listing } from './finding/listing.js';
import { listNotes } from './finding/note-files.js';
import { NOTHING, noteLocations, unignoredIn } from './finding/note-locations.js';
import { Skipped, type SkipReason } from './finding/skipped.js';
import { readNoteText } from './read-note.js';

/** One file of a project's memory as Markdown, with LF line ends and without its private blocks. */
export interface Note {
  /** The file's path within the project. */
  readonly location: string;
  readonly text: string;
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
): { folder: string; files: Listing; skipped: Skipped } {
  const folder = root === undefined ? undefined : realFolder(root);
  if (folder === undefined) {
    throw SumikeshiError.of('member-not-found', NOTE_FAULTS.folderMissing, root);
  }
  const list = (unignored = NOTHING): ReturnType<typeof findNotes> => {
    const skipped = new Skipped();
    return { folder, files: listNotes(folder, options, noteLocations(settings, unignored), skipped), skipped };
  };
  try {
    const all = list(unignoredIn(folder, settings));
    if (!all.skipped.has('project-too-large') || settings.listUnignored === undefined) return all;
    // The walk may have stopped short of the very places where decisions are kept.
    const usual = list();
    if (!usual.skipped.has('project-too-large')) usual.skipped.add('project-too-wide', folder);
    return usual;
  } catch (error) {
    const message = NOTE_FAULTS.folderUnreadable(systemCause(error));
    throw SumikeshiError.of('member-unreadable', message, folder);
  }
}

/** All the files that the `files` source would search in a project. Throws if its folder cannot be read. */
export function readNotes(
  root: string,
  options: FilesOptions,
  settings: NoteSettings = {},
): { notes: Note[]; warnings: Warning[] } {
  const { files, skipped } = findNotes(root, options, settings);
  const notes = [...files].flatMap((file) => {
    try {
      const { text, parts, gaps } = readNoteText(file);
      for (const gap of gaps) skipped.add(gap, file.path);
      return parts.length === 0 ? [] : { location: stripPrivate(file.location), text };
    } catch (error) {
      skipped.add(reasonToSkip(error), file.path);
      return [];
    }
  });
  return { notes, warnings: skipped.warnings() };
}
