import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { findDate } from '../dates.js';
import { frontMatterAsWritten } from '../markdown/front-matter.js';
import { withLineFeeds } from '../markdown/line-ends.js';
import { splitSections } from '../markdown/sections.js';
import { stripPrivate } from '../private-blocks.js';
import { passagesOf, type Passage } from '../ranking/passage.js';
import type { Commit, PlacedContent } from '../source.js';
import { versionOf, type NoteFile } from './finding/note-version.js';
import { readNote } from './notes.js';

/** A note or a commit message, split for searching. */
export interface ParsedNote {
  readonly text: string;
  readonly passages: readonly Passage[];
  readonly sections: readonly PlacedContent[];
  /** Most of it is not searched, but its list of attendees tells who is a person. */
  readonly frontMatter?: string | undefined;
}

const TAG_LENGTH = 10;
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

/** What the ids of a note's sections start with. */
export function tagOf(version: string): string {
  return `n${hash('sha256', version).slice(0, TAG_LENGTH)}`;
}

export function parseFile(file: NoteFile): ParsedNote {
  const { location, text } = readNote(file);
  const tag = tagOf(versionOf(file));
  const frontMatter = frontMatterAsWritten(text);
  const sections: PlacedContent[] = [];
  if (frontMatter?.trim()) {
    const start = text.indexOf('\n') + 1;
    sections.push({ start, end: start + frontMatter.length, content: { title: '', text: frontMatter, location } });
  }
  const passages = splitSections(text, posix.parse(location).name).flatMap(
    ({ context, range, headings, ...section }, at) => {
      const content = { ...section, ...(headings.length > 0 && { headings }), location };
      sections.push({ ...range, id: tag + at, content });
      return passagesOf(tag + at, content, context);
    },
  );
  return { text, passages, sections, frontMatter };
}

/** A commit's first line is its title. A `#` in its body is no heading. */
export function parseCommit({ hash: commit, date: day, message }: Commit, version: string): ParsedNote {
  const text = stripPrivate(withLineFeeds(message)).replace(BOILERPLATE, '').trim();
  const title = text.split('\n', 1)[0]!;
  const date = findDate(day);
  const content = {
    title,
    text: title.length > LONGEST_SUBJECT ? text : text.slice(title.length).trim(),
    commit,
    ...(date && { date }),
  };
  const id = `${tagOf(version)}0`;
  if (text === '') return { text, passages: [], sections: [] };
  return { text, passages: passagesOf(id, content), sections: [{ start: 0, end: text.length, id, content }] };
}
