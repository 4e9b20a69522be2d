import { posix } from 'node:path';
import { frontMatterAsWritten, withLineFeeds } from '@sumikeshi/document';
import type { Range } from '@sumikeshi/text';
import { findDate } from '../dates.js';
import { splitSections } from '../markdown/sections.js';
import { stripPrivate } from '../private-blocks.js';
import { passagesOf, wholeOf, type Passage } from '../ranking/passage.js';
import type { Commit, PlacedContent } from '../source.js';
import type { NoteFile } from './finding/note-version.js';
import type { Gap } from './finding/skipped.js';
import { idsOf } from './ids.js';
import { readNoteText } from './read-note.js';

/** A note or a commit message, split for searching. */
export interface ParsedNote {
  readonly text: string;
  readonly passages: readonly Passage[];
  readonly sections: readonly PlacedContent[];
  /** Most of it is not searched, but its list of attendees tells who is a person. */
  readonly frontMatter?: string | undefined;
  readonly gaps?: readonly Gap[];
}

/** What git and its hosts write says nothing of the decision, and has people, owners and branches with no context. */
const BOILERPLATE = new RegExp(
  `^ *(?:${[
    String.raw`(?:[\w-]+-by|Change-Id): `,
    String.raw`Merged? (?:pull request #|(?:remote-tracking )?branch(?:es)? '|tag '|in \S+ \(pull)|See merge request `,
    String.raw`This reverts commit |changes made to [0-9a-f]{40}|\(cherry picked from |# ?Conflicts:$|#\t`,
    String.raw`Squashed commit of the following:|commit [0-9a-f]{40}|Author: .*<|Date:   `,
  ].join('|')}).*$`,
  'gim',
);
/** A longer first line would be cut short as a title, so it stays in the text too. */
const LONGEST_SUBJECT = 100;

/** `secret` is what its ids are made from. Without one, they are all empty. */
export function parseFile(file: NoteFile, secret: string | undefined): ParsedNote {
  const { text, parts, gaps } = readNoteText(file);
  const location = stripPrivate(file.location);
  const frontMatter = frontMatterAsWritten(text);
  const sections: PlacedContent[] = [];
  if (frontMatter?.trim()) {
    const start = text.indexOf('\n') + 1;
    sections.push({ start, end: start + frontMatter.length, content: { title: '', text: frontMatter, location } });
  }
  const found = parts.flatMap(({ start, end, place }) => {
    const moved = (range: Range): Range => ({ start: range.start + start, end: range.end + start });
    return splitSections(text.slice(start, end), posix.parse(location).name).map((each) => {
      const { context, range, withSubsections, headings, ...section } = each;
      const content = { ...section, ...(headings.length > 0 && { headings }), location, ...(place && { place }) };
      return { ...moved(range), content, context, withSubsections: withSubsections && moved(withSubsections) };
    });
  });
  const contents = found.map(({ content }) => content);
  const ids = secret === undefined ? contents.map(() => '') : idsOf(contents, secret);
  const passages = found.flatMap(({ context, ...section }, at) => {
    sections.push({ ...section, id: ids[at]! });
    return passagesOf(ids[at]!, section.content, context);
  });
  return { text, passages, sections, frontMatter, gaps };
}

/** A commit's first line is its title. A `#` in its body is no heading. */
export function parseCommit({ hash: commit, date: day, message }: Commit, secret: string): ParsedNote {
  const text = stripPrivate(withLineFeeds(message)).replace(BOILERPLATE, '').trim();
  const title = text.split('\n', 1)[0]!;
  const date = findDate(day);
  const content = {
    title,
    text: title.length > LONGEST_SUBJECT ? text : text.slice(title.length).trim(),
    commit,
    ...(date && { date }),
  };
  const id = idsOf([content], secret)[0]!;
  if (text === '') return { text, passages: [], sections: [] };
  return { text, passages: passagesOf(id, content), sections: [{ start: 0, end: text.length, id, content }] };
}

/** One of the texts that an archive has of a note: each passage, and then the front matter. */
export function textAt({ passages, frontMatter }: ParsedNote, ordinal: number): string | undefined {
  const passage = passages[ordinal];
  return passage === undefined ? frontMatter : wholeOf(passage);
}

export function* textsOf(note: ParsedNote): Generator<string> {
  const count = note.passages.length + Number(note.frontMatter !== undefined);
  for (let ordinal = 0; ordinal < count; ordinal++) yield textAt(note, ordinal)!;
}
