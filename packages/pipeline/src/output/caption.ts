import { basename } from 'node:path';
import type { Project } from '@sumikeshi/project';
import { isCommonWord } from '@sumikeshi/redact-ner';
import type { Span } from '@sumikeshi/text';
import type { MemberMatch } from '../layers/layer1.js';
import type { Field, Shown } from './fields.js';

/** What says which section, record or commit a text is. */
export interface Caption {
  /** For `readResult`. It tells nothing of a path or a name, and outlasts an edit elsewhere in its note. */
  readonly id: string;
  /** The current project's name, or another member's label, such as `[Project_A]`. */
  readonly project: string;
  readonly current: boolean;
  /** Empty when the text has no heading, and its file's name is hidden. */
  readonly title: string;
  /** The headings above it, outermost first. */
  readonly headings: readonly string[];
  /** The note's path within its project, or `commit`, with its hash if it is this project's. */
  readonly location?: string;
  /** Where a workbook, a deck or a PDF has it, such as `slide 3`. */
  readonly place?: string;
  /** YYYY-MM-DD. */
  readonly date?: string;
  /** It is a decision record that no longer stands. */
  readonly superseded?: true;
  /** Given for another member's: whether its review has read it. If not, only the rules and the tagger have. */
  readonly reviewed?: boolean;
}

const LONGEST_LABEL = 120;
const SHORT_HASH = 10;

/** Whether a run of letters in a path or a reference can be no one's name. */
export function isPlainWord(word: string): boolean {
  return /^(?:md|claude|kiro|openspec|adrs?|rfcs?|readme)$/i.test(word) || isCommonWord(word);
}

/** A folder's name or a file's, from its first letter to its last, and without the file's ending. */
const STEP = /\p{L}(?:[^/]*[\p{L}\p{N}])?/gu;

/**
 * A slug such as `0003-kirameki-login.md` gives a detector no context, so each step of another member's path that is not
 * all plain words is hidden. The plain words beside a name go with it, since they may be the rest of that name. A review
 * has read the path, and its words are found in Japanese there as anywhere, so only slugs are then in doubt.
 */
function unplainSteps(path: string, isReviewed = false): Span[] {
  return [...path.replace(/\.\w+$/, '').matchAll(STEP)]
    .filter(([step]) => !(step.match(isReviewed ? /\p{Script=Latin}+/gu : /\p{L}+/gu) ?? []).every(isPlainWord))
    .map(({ index: start, 0: step }) => {
      return { start, end: start + step.length, layer: 'ner', type: 'name', reason: 'path', marker: '[Entity]' };
    });
}

/** The fields of a match's caption, with `body` in its place among them, and how to put the caption together. */
export function captionOf(
  project: Project,
  { id, member, hit, reviewed }: MemberMatch,
  body: Field,
): { readonly fields: Field[]; fill(shown: Shown): Caption } {
  const { titleIsFileName, location: path = '', place, commit, date, superseded } = hit;
  const label = (text: string): Field => ({
    text,
    origin: member,
    passage: body.passage,
    from: body.from,
    maxLength: LONGEST_LABEL,
  });
  const hiddenSteps = member.current ? [] : unplainSteps(path, reviewed);
  const hidesFileName = hiddenSteps.some(({ start }) => start > path.lastIndexOf('/'));
  // A hash is enough to find a public repository.
  const commitPlace = commit && (member.current ? `commit ${commit.slice(0, SHORT_HASH)}` : 'commit');
  const name = label(member.current ? basename(project.root) : member.label);
  const headings = (hit.headings ?? []).map(label);
  const title = label(titleIsFileName && hidesFileName ? '' : hit.title);
  const location = { ...label(commitPlace ?? path), alsoHides: hiddenSteps };
  return {
    fields: [name, title, body, location, ...headings],
    fill: ({ textOf }) => ({
      id,
      project: textOf(name),
      current: member.current,
      title: textOf(title),
      headings: headings.map(textOf),
      ...(textOf(location) !== '' && { location: textOf(location) }),
      ...(place !== undefined && { place }),
      ...(date !== undefined && { date }),
      ...(superseded && { superseded }),
      ...(reviewed !== undefined && { reviewed }),
    }),
  };
}
