import { withLineFeeds, withoutClutter } from '@sumikeshi/document';
import { NOTE_FAULTS } from '@sumikeshi/messages';
import { OFFICE_LIMITS, readOffice } from '@sumikeshi/office';
import {
  firstWhere,
  readFileBytes,
  readTextFile,
  SumikeshiError,
  withoutRanges,
  type ErrorCode,
  type Folded,
  type Range,
} from '@sumikeshi/text';
import { findPrivateBlocks } from '../private-blocks.js';
import { formatOf } from './finding/file-kinds.js';
import type { NoteFile } from './finding/note-version.js';
import { LIMITS, type Gap } from './finding/skipped.js';

/** A file as Markdown, without its private blocks and what no one reads. */
export interface NoteText extends Folded {
  /** Each sheet, slide or page, or else all of it. */
  readonly parts: readonly (Range & { readonly place?: string | undefined })[];
  readonly gaps: readonly Gap[];
  /** What `sourceRange` leads into. */
  readonly written: string;
}

interface Written {
  readonly parts: readonly { readonly place?: string; readonly markdown: string }[];
  readonly gaps: readonly Gap[];
}

const BETWEEN_PARTS = '\n\n';
const REFUSALS: Partial<Record<ErrorCode, Gap>> = {
  'document-encrypted': 'document-encrypted',
  'document-damaged': 'document-damaged',
  'file-too-large': 'document-too-large',
};

function readMarkdown(path: string): Written {
  const text = readTextFile(path, { maxBytes: LIMITS.noteBytes, ordinaryOnly: true });
  // Text with NULs is binary data, or UTF-16 appended to UTF-8, in which no tag or name would be seen.
  if (text.includes('\0')) throw SumikeshiError.of('undecodable-text', NOTE_FAULTS.notText);
  return { parts: [{ markdown: withLineFeeds(text) }], gaps: [] };
}

/** A document that is refused would be refused again, so it counts as read, with nothing in it. */
function readDocument({ path, location }: NoteFile): Written {
  try {
    const { parts } = readOffice(
      readFileBytes(path, { maxBytes: OFFICE_LIMITS.fileBytes, ordinaryOnly: true }),
      location,
    );
    const blank = parts.filter(({ markdown }) => markdown.trim() === '');
    if (blank.length === parts.length) return { parts: [], gaps: ['document-without-text'] };
    return { parts, gaps: blank.some(({ place }) => place?.startsWith('page')) ? ['pages-without-text'] : [] };
  } catch (error) {
    const gap = error instanceof SumikeshiError ? REFUSALS[error.code as ErrorCode] : undefined;
    if (gap === undefined) throw error;
    return { parts: [], gaps: [gap] };
  }
}

export function readNoteText(file: NoteFile): NoteText {
  const isDocument = formatOf(file.location) === 'document';
  const { parts, gaps } = isDocument ? readDocument(file) : readMarkdown(file.path);
  // A private block may open on one page and close on a later one.
  const written = parts.map(({ markdown }) => markdown).join(BETWEEN_PARTS);
  // A document's reader has put a backslash before each tag.
  const blocks = findPrivateBlocks(written).map((block) =>
    isDocument && written[block.start - 1] === '\\' ? { ...block, start: block.start - 1 } : block,
  );
  const { text, sourceRange } = withoutClutter(withoutRanges(written, blocks));
  let [start, offset] = [0, 0];
  const placed = parts.map(({ place, markdown }) => {
    offset += markdown.length + BETWEEN_PARTS.length;
    const end = firstWhere(text.length, (at) => sourceRange(at, at + 1).start >= offset);
    return { place, start, end: (start = end) };
  });
  const isUnmatched = blocks.some(({ isOpen }) => isOpen);
  return { text, sourceRange, written, parts: placed, gaps: isUnmatched ? [...gaps, 'private-tag-unmatched'] : gaps };
}
