import { NOTE_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import type { NoteIndex } from '../index/note-index.js';
import type { Archive, FiledText } from '../source.js';
import { textAt, textsOf } from './parsed-note.js';
import type { ProjectNotes } from './project-notes.js';

/**
 * A project's sections and front matter, filed under a caller's keys. It may be kept for long: a note that is edited
 * in the meantime is given whole, and no longer stands for others of its kind.
 */
export class NoteArchive implements Archive {
  #index: NoteIndex;
  #notes: ProjectNotes;

  /** Gives `last` again, set to the new listing, if no note has changed. */
  static of(index: NoteIndex, notes: ProjectNotes, last?: NoteArchive): NoteArchive {
    if (last === undefined || last.#index.data !== index.data) return new NoteArchive(index, notes);
    [last.#index, last.#notes] = [index, notes];
    return last;
  }

  private constructor(index: NoteIndex, notes: ProjectNotes) {
    this.#index = index;
    this.#notes = notes;
  }

  get digest(): string | undefined {
    return this.#notes.isAllAsListed ? this.#notes.digest : undefined;
  }

  has(key: string): boolean {
    return this.#index.has(key);
  }

  withAll(keys: readonly string[]): Iterable<FiledText> {
    return this.#read(this.#index.unitsWith(keys));
  }

  oneOfEachKind(keys: Iterable<string>, except?: ReadonlySet<number>): Iterable<FiledText> {
    const index = this.#index;
    const chosen = new Set<number>();
    // A list of names has thousands of kinds, and to check its file for each would be slow.
    const unedited = new Set<number>();
    for (const key of keys) {
      const list = index.withAll([key]);
      const byKind = new Map<number, number[]>();
      for (let at = 0; at < list.length; at += 2) {
        if (!byKind.get(list[at + 1]!)?.push(list[at]!)) byKind.set(list[at + 1]!, [list[at]!]);
      }
      for (const units of byKind.values()) {
        for (const unit of units.sort((a, b) => index.compare(a, b))) {
          chosen.add(unit);
          if (unedited.has(unit) || (this.#notes.isAsListed(index.positionOf(unit)) && unedited.add(unit))) break;
        }
      }
    }
    return this.#read([...chosen].filter((unit) => !except?.has(this.#orderOf(unit))));
  }

  #orderOf(unit: number): number {
    return this.#index.positionOf(unit) * this.#index.data.notes.length + unit;
  }

  *#read(units: number[]): Generator<FiledText> {
    const [index, notes] = [this.#index, this.#notes];
    let edited: number | undefined;
    for (const unit of units.sort((a, b) => index.compare(a, b))) {
      const position = index.positionOf(unit);
      if (position === edited) continue;
      const [note, place, order] = [notes.at(position), notes.placeOf(position), this.#orderOf(unit)];
      if (!notes.isAsListed(position)) {
        edited = position;
        for (const text of note === undefined ? [] : textsOf(note)) yield { text, place, order };
        continue;
      }
      const text = note && textAt(note, index.ordinalOf(unit));
      // The caller would take silence to mean that the note has no name in it.
      if (text === undefined) throw SumikeshiError.of('member-unreadable', NOTE_FAULTS.noteGone, notes.folder);
      yield { text, place, order };
    }
  }
}
