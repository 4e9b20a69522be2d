import { NOTE_FAULTS } from '@sumikeshi/messages';
import { warning, type Warning } from '@sumikeshi/text';

export const MIB = 1024 * 1024;
export const LIMITS = {
  noteBytes: 8 * MIB,
  projectBytes: 256 * MIB,
  notes: 100_000,
  entries: 200_000,
  depth: 16,
  commits: 10_000,
};

const REASONS = {
  'note-undecodable': NOTE_FAULTS.undecodable,
  'note-too-large': NOTE_FAULTS.noteTooLarge(LIMITS.noteBytes / MIB),
  'note-unreadable': NOTE_FAULTS.unreadable,
  'note-not-a-file': NOTE_FAULTS.notFile,
  'link-outside': NOTE_FAULTS.linkOutside,
  'folder-too-deep': NOTE_FAULTS.tooDeep(LIMITS.depth),
  'project-too-large': NOTE_FAULTS.projectTooLarge(LIMITS.notes, LIMITS.projectBytes / MIB, LIMITS.entries),
  'project-too-wide': NOTE_FAULTS.projectTooWide,
  'too-many-commits': NOTE_FAULTS.tooManyCommits(LIMITS.commits),
  'claude-memory-shared': NOTE_FAULTS.memoryShared,
  'repository-memory-shared': NOTE_FAULTS.repositoryMemoryShared,
} as const;
/** What is known only once a file has been opened. The index remembers these, so that it need not be opened again. */
export const GAPS = {
  'document-encrypted': NOTE_FAULTS.encrypted,
  'document-damaged': NOTE_FAULTS.damaged,
  'document-without-text': NOTE_FAULTS.withoutText,
  'document-too-large': NOTE_FAULTS.documentTooLarge,
  'pages-without-text': NOTE_FAULTS.pagesWithoutText,
  'private-tag-unmatched': NOTE_FAULTS.unmatchedTag,
} as const;

export type Gap = keyof typeof GAPS;

/** With these, the rest of the file is read. */
export const isPartial = (reason: string): boolean =>
  reason === 'pages-without-text' || reason === 'private-tag-unmatched';

const MOST_PATHS_SHOWN = 10;

const MESSAGES = { ...REASONS, ...GAPS };

export type SkipReason = keyof typeof MESSAGES;

/** What was left unread in one project. There is one warning for each reason, however many files it covers. */
export class Skipped {
  readonly #paths = new Map<SkipReason, string[]>();

  add(reason: SkipReason, path: string): void {
    const paths = this.#paths.get(reason) ?? [];
    paths.push(path);
    this.#paths.set(reason, paths);
  }

  has(reason: SkipReason): boolean {
    return this.#paths.has(reason);
  }

  warnings(): Warning[] {
    return [...this.#paths].map(([code, paths]) =>
      warning(
        code,
        (isPartial(code) ? NOTE_FAULTS.skippedInPart : NOTE_FAULTS.skipped)(paths.length, MESSAGES[code]),
        paths.slice(0, MOST_PATHS_SHOWN).join(', '),
      ),
    );
  }
}
