import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { NOTE_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError, warning, wordsOf, type Warning } from '@sumikeshi/text';
import type { Commit, Content, Match, NoteSettings, Project, ReadRequest } from '../source.js';
import type { FilesOptions } from './finding/claude-memory.js';
import type { Listing } from './finding/listing.js';
import { isUnchanged } from './finding/note-version.js';
import { isPartial, LIMITS, Skipped, type Gap } from './finding/skipped.js';
import { countUnreadMarkdown, describeUnread } from './finding/unread.js';
import { inFull, whereIs } from './found-section.js';
import { sectionWith, tagOf } from './ids.js';
import { stampOf, type NoteCache } from './note-cache.js';
import { findNotes, reasonToSkip } from './notes.js';
import { parseCommit, type ParsedNote } from './parsed-note.js';

/** One project's files and then its commits, as they were listed at one moment. */
export class ProjectNotes {
  readonly folder: string;
  /** What its indexes are kept under. A project is read with its documents or without, as it is searched from within or not. */
  readonly indexName: string;
  /** It changes when any note does, or their order. Undefined while one might yet change unseen. */
  digest: string | undefined;
  readonly #settings: NoteSettings;
  readonly #skipped: Skipped;
  readonly #gaps = new Map<string, [Gap, number]>();
  readonly #cache: NoteCache;
  readonly #files: Listing;
  readonly #unreadable = new Set<number>();
  /** An id would otherwise confirm a guess at a path, or at a commit of a public repository. */
  readonly #salt: string;
  /** A note that is too new for the cache is still read only once. */
  #last: { readonly position: number; readonly note: ParsedNote } | undefined;
  #isEdited = false;
  #commits: readonly Commit[] = [];
  #gitWarnings: Warning[] = [];

  /** Throws if the project's folder cannot be read. */
  static async list(project: Project, options: FilesOptions, cache: NoteCache): Promise<ProjectNotes> {
    const notes = new ProjectNotes(project, options, cache);
    if (project.notes?.commits) await notes.#addCommits(options, project);
    return notes;
  }

  private constructor({ root, notes = {} }: Project, options: FilesOptions, cache: NoteCache) {
    ({ folder: this.folder, files: this.#files, skipped: this.#skipped } = findNotes(root, options, notes));
    const hasDocuments = (notes.documents ?? 'named') !== 'named' && this.#files.hasDocuments;
    this.indexName = hasDocuments ? `${this.folder}\0documents` : this.folder;
    this.#settings = notes;
    this.#salt = `${Buffer.from(options.index?.key ?? []).toString('hex')} ${statSync(this.folder).ino}`;
    this.digest = this.#files.digest();
    this.#cache = cache;
  }

  get size(): number {
    return this.#files.length + this.#commits.length;
  }

  get readable(): number {
    return this.size - this.#unreadable.size;
  }

  /** What has been left unread so far. */
  get warnings(): Warning[] {
    return [...this.#skipped.warnings(), ...this.#gitWarnings];
  }

  /** False once any note has been found edited or unreadable. */
  get isAllAsListed(): boolean {
    return !this.#isEdited && this.#unreadable.size === 0;
  }

  /** Undefined, and a warning, if it cannot be read. Without `keep` it is read in passing, and may have no ids. */
  at(position: number, { keep = true } = {}): ParsedNote | undefined {
    if (this.#last?.position === position) return this.#last.note;
    if (this.#unreadable.has(position)) return undefined;
    const file = this.#files.at(position);
    try {
      const note = file
        ? this.#cache.get(file, this.#files.startedAt, this.#secretAt(position), { keep })
        : parseCommit(this.#commitAt(position), this.#secretAt(position));
      for (const gap of note.gaps ?? []) this.addGap(gap, position);
      if (keep) this.#last = { position, note };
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
    const isSame = file === undefined || isUnchanged(file);
    this.#isEdited ||= !isSame;
    return isSame;
  }

  bytesAt(position: number): number {
    return this.#files.at(position)?.size ?? Buffer.byteLength(this.#commitAt(position).message);
  }

  /** It changes when the note does. Undefined for a note that might yet change unseen. */
  stampAt(position: number): string | undefined {
    const file = this.#files.at(position);
    return file ? stampOf(file, this.#files.startedAt) : this.#commitAt(position).hash;
  }

  *contents(): Generator<Content> {
    for (let position = 0; position < this.size; position++) {
      for (const { content } of this.at(position, { keep: false })?.sections ?? []) yield content;
    }
  }

  find(project: number, { id, whole }: NonNullable<ReadRequest['wanted']>): Match | undefined {
    for (let position = 0; position < this.size; position++) {
      const note = id.startsWith(tagOf(this.#secretAt(position))) ? this.at(position) : undefined;
      const section = note && sectionWith(id, note.sections);
      if (note === undefined || section === undefined) continue;
      const file = this.#files.at(position);
      const where = file ? whereIs(file, section) : `${this.folder} commit ${section.content.commit}`;
      return { ...inFull(project, note, section, whole), where };
    }
    return undefined;
  }

  /** Notes what an index remembers of a note that has not been opened. */
  addGap(gap: Gap, position: number): void {
    this.#gaps.set(`${gap} ${position}`, [gap, position]);
  }

  gaps({ inFull: isInFull = false } = {}): Warning[] {
    const skipped = new Skipped();
    for (const [gap, position] of [...this.#gaps.values()].sort((a, b) => a[1] - b[1])) {
      if (isInFull || !isPartial(gap)) skipped.add(gap, this.#files.at(position)!.path);
    }
    if (!isInFull) return skipped.warnings();
    // No answer lies in a licence, and nearly every project has one.
    const unread = describeUnread({ ...countUnreadMarkdown(this.folder, this.#settings), foreign: 0 });
    const isInPart = this.#settings.documents === 'reviewed' && this.#files.hasDocuments;
    const messages = [...(unread ? [unread] : []), ...(isInPart ? [NOTE_FAULTS.asFarAsReviewed] : [])];
    return [...skipped.warnings(), ...messages.map((message) => warning('files-not-read', message, this.folder))];
  }

  #commitAt(position: number): Commit {
    return this.#commits[position - this.#files.length]!;
  }

  #secretAt(position: number): string {
    return `${this.#salt} ${this.#files.at(position)?.path ?? this.#commitAt(position).hash}`;
  }

  async #addCommits({ readCommits, env }: FilesOptions, { current }: Project): Promise<void> {
    if (readCommits === undefined) throw SumikeshiError.of('invalid-request', NOTE_FAULTS.noCommitReader);
    try {
      const commits = await readCommits(this.folder, LIMITS.commits + 1, { env });
      if (commits.length > LIMITS.commits) this.#skipped.add('too-many-commits', this.folder);
      this.#commits = commits.slice(0, LIMITS.commits).filter(({ message }) => {
        const fits = Buffer.byteLength(message) <= LIMITS.noteBytes;
        if (!fits) this.#skipped.add('note-too-large', this.folder);
        return fits;
      });
      this.digest &&= hash('sha256', [this.digest, ...this.#commits.map((commit) => commit.hash)].join());
    } catch (error) {
      // Another project's notes must not be shown without the names that its commit messages make sure.
      if (!(error instanceof SumikeshiError && current)) throw error;
      const message = NOTE_FAULTS.commitsNotSearched(wordsOf(error).message);
      this.#gitWarnings = [warning(error.code, message, this.folder)];
    }
  }
}
