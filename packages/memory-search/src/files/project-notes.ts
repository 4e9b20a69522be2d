import { statSync } from 'node:fs';
import { SumikeshiError, withoutRanges, type Warning } from '@sumikeshi/text';
import type { Collection, Unit } from '../index/note-index.js';
import { findPrivateBlocks } from '../private-blocks.js';
import { toMatch } from '../ranking/ranking.js';
import type { Commit, Content, Match, Project, ReadRequest } from '../source.js';
import type { FilesOptions } from './finding/claude-memory.js';
import type { Listing } from './finding/listing.js';
import { isUnchanged, versionOf } from './finding/note-version.js';
import { LIMITS, Skipped } from './finding/skipped.js';
import { stampOf, type NoteCache } from './note-cache.js';
import { findNotes, readAsWritten, reasonToSkip } from './notes.js';
import { parseCommit, tagOf, type ParsedNote } from './parsed-note.js';

/** One project's files and then its commits, as they were listed at one moment. */
export class ProjectNotes {
  readonly folder: string;
  readonly #skipped = new Skipped();
  readonly #cache: NoteCache;
  readonly #files: Listing;
  readonly #digest: string | undefined;
  readonly #unreadable = new Set<number>();
  /** A commit's hash would name a public repository, so its id is salted with this. */
  readonly #folderNumber: number;
  /** A note that is too new for the cache is still read only once. */
  #last: { readonly position: number; readonly note: ParsedNote } | undefined;
  #commits: readonly Commit[] = [];
  #gitWarnings: Warning[] = [];

  /** Throws if the project's folder cannot be read. */
  static async list(project: Project, options: FilesOptions, cache: NoteCache): Promise<ProjectNotes> {
    const notes = new ProjectNotes(project, options, cache);
    if (project.notes?.commits) await notes.#addCommits(options, project);
    return notes;
  }

  private constructor({ root, notes = {} }: Project, options: FilesOptions, cache: NoteCache) {
    ({ folder: this.folder, files: this.#files } = findNotes(root, options, notes, this.#skipped));
    this.#folderNumber = statSync(this.folder).ino;
    this.#digest = this.#files.digest();
    this.#cache = cache;
  }

  /** What has been left unread so far. */
  get warnings(): Warning[] {
    return [...this.#skipped.warnings(), ...this.#gitWarnings];
  }

  /** Undefined, and a warning, if it cannot be read. */
  at(position: number, { keep = true } = {}): ParsedNote | undefined {
    if (this.#last?.position === position) return this.#last.note;
    if (this.#unreadable.has(position)) return undefined;
    const file = this.#files.at(position);
    try {
      const note = file
        ? this.#cache.get(file, this.#files.startedAt, { keep })
        : parseCommit(this.#commitAt(position), this.#versionAt(position));
      this.#last = { position, note };
      return note;
    } catch (error) {
      this.#skipped.add(reasonToSkip(error), file?.path ?? this.folder);
      this.#unreadable.add(position);
      return undefined;
    }
  }

  /** The note's path within the project, or the commit. */
  placeOf(position: number): string {
    return this.#files.at(position)?.location ?? `commit ${this.#commitAt(position).hash}`;
  }

  /** False once the note has been edited or deleted. */
  isAsListed(position: number): boolean {
    const file = this.#files.at(position);
    return file === undefined || isUnchanged(file);
  }

  /** These notes as an index takes them. */
  filedBy(unitsOf: (note: ParsedNote) => Iterable<Unit>): Collection {
    return {
      size: this.#files.length + this.#commits.length,
      digest: this.#digest && [this.#digest, this.#folderNumber, ...this.#commits.map(({ hash }) => hash)].join(),
      stampOf: (position) => {
        const file = this.#files.at(position);
        return file ? stampOf(file, this.#files.startedAt) : this.#versionAt(position);
      },
      unitsOf: (position) => {
        // Few of the notes that are filed are read again soon.
        const note = this.at(position, { keep: false });
        return note && unitsOf(note);
      },
    };
  }

  *contents(): Generator<Content> {
    for (let position = 0; position < this.#files.length + this.#commits.length; position++) {
      for (const { content } of this.at(position, { keep: false })?.sections ?? []) yield content;
    }
  }

  find(project: number, { id, whole }: NonNullable<ReadRequest['wanted']>): Match | undefined {
    for (let position = 0; position < this.#files.length + this.#commits.length; position++) {
      const note = id.startsWith(tagOf(this.#versionAt(position))) ? this.at(position) : undefined;
      const passage = note?.passages.find((each) => each.id === id);
      if (note === undefined || passage === undefined) continue;
      const { hit } = toMatch(project, passage, 0);
      const match = whole ? { id, hit: { ...hit, text: note.text }, sections: note.sections } : { id, hit };
      const file = this.#files.at(position);
      if (file === undefined) return { ...match, where: `${this.folder} commit ${hit.commit}` };
      const written = readAsWritten(file.path);
      const { start } = note.sections.find((section) => section.id === id)!;
      const place = withoutRanges(written, findPrivateBlocks(written)).sourceRange(start, start);
      const line = written.slice(0, place.start).split('\n').length;
      return { ...match, where: `${file.path}:${line}` };
    }
    return undefined;
  }

  #commitAt(position: number): Commit {
    return this.#commits[position - this.#files.length]!;
  }

  #versionAt(position: number): string {
    const file = this.#files.at(position);
    return file ? versionOf(file) : `${this.#folderNumber} ${this.#commitAt(position).hash}`;
  }

  async #addCommits({ readCommits, env }: FilesOptions, { current }: Project): Promise<void> {
    if (readCommits === undefined) throw SumikeshiError.of('invalid-request', 'notes.commits needs `readCommits`');
    try {
      const commits = await readCommits(this.folder, LIMITS.commits + 1, { env });
      if (commits.length > LIMITS.commits) this.#skipped.add('too-many-commits', this.folder);
      this.#commits = commits.slice(0, LIMITS.commits).filter(({ message }) => {
        const fits = Buffer.byteLength(message) <= LIMITS.noteBytes;
        if (!fits) this.#skipped.add('note-too-large', this.folder);
        return fits;
      });
    } catch (error) {
      // Another project's notes must not be shown without the names that its commit messages make sure.
      if (!(error instanceof SumikeshiError && current)) throw error;
      const message = `${error.message}, so its commit messages were not searched`;
      this.#gitWarnings = [{ code: error.code, message, detail: this.folder }];
    }
  }
}
