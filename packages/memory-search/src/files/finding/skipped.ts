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
  'too-many-commits': `only the latest ${LIMITS.commits} commit messages are searched.`,
  'claude-memory-shared':
    "Claude Code keeps this project's memory and another folder's in one place, since their paths differ only in " +
    'punctuation or non-ASCII letters. Rename one of the two.',
} as const;
const MOST_PATHS_SHOWN = 10;

export type SkipReason = keyof typeof REASONS;

/** What was left unread in one project. There is one warning for each reason, however many files it covers. */
export class Skipped {
  readonly #paths = new Map<SkipReason, string[]>();

  add(reason: SkipReason, path: string): void {
    const paths = this.#paths.get(reason) ?? [];
    paths.push(path);
    this.#paths.set(reason, paths);
  }

  warnings(): Warning[] {
    return [...this.#paths].map(([code, paths]) => ({
      code,
      message: `skipped ${paths.length === 1 ? '1 file or folder' : `${paths.length} files or folders`}: ${REASONS[code]}`,
      detail: paths.slice(0, MOST_PATHS_SHOWN).join(', '),
    }));
  }
}
