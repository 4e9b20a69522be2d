import { blocksOf, splitFrontMatter } from '@sumikeshi/document';
import { NOTE_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError, type Range } from '@sumikeshi/text';
import { findDate } from '../dates.js';
import type { Decided } from '../source.js';
import { DATE_LABEL, STATUS_LABEL, valueReader } from './labels.js';
import { decidedIn, sectionHeadings } from './records.js';
import { isSuperseded, saysSuperseded } from './status.js';

export interface Section {
  readonly title: string;
  readonly titleIsFileName?: true;
  /** Everything under the heading, up to the next section. */
  readonly text: string;
  /** The headings above it, outermost first. */
  readonly headings: readonly string[];
  /** Those, and the note's name, description, tags and aliases. They may be cut short, so they are never shown. */
  readonly context: string;
  readonly date?: string;
  /** It is, or is part of, a decision record that no longer stands. */
  readonly superseded?: true;
  readonly decided?: Decided;
  /** Where it lies in the note, with its heading. */
  readonly range: Range;
  /** Its text and the sections under it, if there are any. */
  readonly withSubsections?: Range;
}

/** A heading, or the note as a whole, with what it says of all that is under it. */
interface Scope {
  readonly level: number;
  readonly title: string;
  readonly date: string | undefined;
  superseded: boolean;
  /** Where the last section under it ends. */
  end: number;
}

const MOST_HEADINGS = 20_000;
const LONGEST_CONTEXT = 400;
const NAMED_DAY = /(?<!\d)(20\d\d)(\d\d)(\d\d)(?!\d)/;
const STATUS_TITLE = new RegExp(`^${STATUS_LABEL}$`, 'i');

const dateIn = valueReader(DATE_LABEL);

/** Splits a note whose lines end in LF. Text under no heading takes the front matter's title, or else `name`. */
export function splitSections(note: string, name: string): Section[] {
  const { body, field } = splitFrontMatter(note);
  const ownTitle = field('title') ?? field('name');
  const about = [name, ownTitle, ...['description', 'tags', 'aliases', 'keywords'].map(field)];
  const written = blocksOf(body).filter((block) => block.kind === 'heading');
  if (written.length > MOST_HEADINGS) throw SumikeshiError.of('file-too-large', NOTE_FAULTS.tooManyHeadings);
  const headings = sectionHeadings(written, body);
  const shift = note.length - body.length;
  const noteDate =
    findDate(field('date') ?? '') ?? findDate(name.replace(NAMED_DAY, '$1-$2-$3')) ?? findDate(field('created') ?? '');
  let open: Scope[] = [{ level: 0, title: '', date: noteDate, superseded: saysSuperseded(field), end: 0 }];
  const found = headings.flatMap(({ level: own, title, start, end, inner }, index) => {
    // No section is under the text at the top.
    const level = own || Infinity;
    const above = open.filter((scope) => scope.level < level);
    const parent = above.at(-1)!;
    const next = headings[index + 1];
    const untrimmed = body.slice(end, next?.start);
    const text = untrimmed.trim();
    const date = findDate(title) ?? findDate(dateIn(text) ?? '') ?? parent.date;
    open = [...above, { level, title, date, superseded: isSuperseded(title, text), end: 0 }];
    for (const scope of open) scope.end = shift + (next?.start ?? body.length);
    // A status that stands as a section speaks for the heading above it, and so for the sections before it too.
    if (parent.level > 0 && STATUS_TITLE.test(title))
      parent.superseded ||= isSuperseded('', body.slice(start, next?.start));
    // A heading with only subsections is found through them.
    if (text === '' && (title === '' || (next !== undefined && next.level > level))) return [];
    const range = { start: index === 0 ? 0 : shift + start, end: shift + (next?.start ?? body.length) };
    const decided = decidedIn(text, inner, end + untrimmed.length - untrimmed.trimStart().length);
    return { title, text, date, decided, range, textStart: shift + end, scopes: open };
  });
  return found.map(({ title, text, date, decided, range, textStart, scopes }) => {
    const { end } = scopes.at(-1)!;
    const titles = scopes.slice(1, -1).map((scope) => scope.title);
    return {
      title: title || (ownTitle ?? name),
      ...(title === '' && ownTitle === undefined && { titleIsFileName: true }),
      text,
      headings: titles.filter((each) => each !== ''),
      context: [...about, ...titles].flatMap((value) => value?.slice(0, LONGEST_CONTEXT) ?? []).join('\n'),
      ...(date && { date }),
      ...(scopes.some(({ superseded }) => superseded) && { superseded: true }),
      ...(decided && { decided }),
      range,
      ...(end > range.end && { withSubsections: { start: textStart, end } }),
    };
  });
}
