import type { Warning } from '@sumikeshi/text';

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
  'note-undecodable': 'not UTF-8, UTF-16, Shift_JIS or EUC-JP text. Save notes as UTF-8.',
  'note-too-large': `over the limit of ${LIMITS.noteBytes / MIB} MiB or 20,000 headings for one note. Split it.`,
  'note-unreadable': 'unreadable. Check permissions and links.',
  'note-not-a-file': 'a pipe, socket or device stands where a note should be.',
  'link-outside': 'links that lead out of the project are not followed.',
  'folder-too-deep': `folders are read to a depth of ${LIMITS.depth}.`,
  'project-too-large': `over the limit of ${LIMITS.notes} notes, ${LIMITS.projectBytes / MIB} MiB or ${LIMITS.entries} folder entries for one project.`,
  'project-too-wide': 'the project is past the limits, so only its usual places and notes.include were read.',
  'too-many-commits': `only the latest ${LIMITS.commits} commit messages are searched.`,
  'claude-memory-shared':
    "Claude Code keeps this project's memory and another folder's in one place, since their paths differ only in " +
    'punctuation or non-ASCII letters. Rename one of the two.',
  'repository-memory-shared':
    'Claude Code keeps one memory for this project and the others in its repository, which may be for other clients. ' +
    'Copy what belongs here into .claude/memory/.',
} as const;
/** What is known only once a file has been opened. The index remembers these, so that it need not be opened again. */
export const GAPS = {
  'document-encrypted': 'encrypted. Save a copy without its password.',
  'document-damaged': 'damaged, or not the Word, Excel, PowerPoint or PDF file that its ending says.',
  'document-without-text': 'a document with no text, such as a scan. Add text to it with OCR.',
  'document-too-large': 'a document past the limits on size, pages or time. Split it.',
  'pages-without-text': 'some pages of a PDF have no text, and may be scans.',
  'private-tag-unmatched':
    'a private tag is unclosed or stray, so all that follows or precedes it was removed. Pair it.',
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
    return [...this.#paths].map(([code, paths]) => ({
      code,
      message: `skipped ${isPartial(code) ? 'part of ' : ''}${paths.length === 1 ? '1 file or folder' : `${paths.length} files or folders`}: ${MESSAGES[code]}`,
      detail: paths.slice(0, MOST_PATHS_SHOWN).join(', '),
    }));
  }
}
