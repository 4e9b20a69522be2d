import { SumikeshiError, type Range } from '@sumikeshi/text';
import { findDate } from '../dates.js';
import { splitFrontMatter } from './front-matter.js';
import { findHeadings, type Heading } from './headings.js';
import { DATE_LABEL, isStockHeading, STATUS_LABEL, valueReader } from './labels.js';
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
  /** Where it lies in the note, with its heading. */
  readonly range: Range;
}

/** A heading, or the note as a whole, with what it says of all that is under it. */
interface Scope {
  readonly level: number;
  readonly title: string;
  readonly date: string | undefined;
  superseded: boolean;
}

const MOST_SECTIONS = 20_000;
const LONGEST_CONTEXT = 400;
/** A record whose parts are all headings of its own level is known by its number. */
const RECORD_TITLE = /^(?:adr\b|adr\d|\d{3,4}\b)/i;
const NAMED_DAY = /(?<!\d)(20\d\d)(\d\d)(\d\d)(?!\d)/;
const STATUS_TITLE = new RegExp(`^${STATUS_LABEL}$`, 'i');

const dateIn = valueReader(DATE_LABEL);

function sectionHeadings(body: string): Heading[] {
  const headings: Heading[] = [];
  for (const heading of findHeadings(body)) {
    const last = headings.at(-1);
    const isInLast = last !== undefined && heading.level + Number(RECORD_TITLE.test(last.title)) > last.level;
    if (isInLast && isStockHeading(heading.title)) continue;
    if (headings.push(heading) > MOST_SECTIONS) throw SumikeshiError.of('file-too-large', 'too many headings');
  }
  return headings;
}

/** Splits a note whose lines end in LF. Text under no heading takes the front matter's title, or else `name`. */
export function splitSections(note: string, name: string): Section[] {
  const { body, field } = splitFrontMatter(note);
  const ownTitle = field('title') ?? field('name');
  const about = [name, ownTitle, ...['description', 'tags', 'aliases', 'keywords'].map(field)];
  const headings = [{ level: Infinity, title: '', start: 0, end: 0 }, ...sectionHeadings(body)];
  const shift = note.length - body.length;
  const noteDate =
    findDate(field('date') ?? '') ?? findDate(name.replace(NAMED_DAY, '$1-$2-$3')) ?? findDate(field('created') ?? '');
  let open: Scope[] = [{ level: 0, title: '', date: noteDate, superseded: saysSuperseded(field) }];
  const found = headings.flatMap(({ level, title, start, end }, index) => {
    const above = open.filter((scope) => scope.level < level);
    const parent = above.at(-1)!;
    const next = headings[index + 1];
    const text = body.slice(end, next?.start).trim();
    const date = findDate(title) ?? findDate(dateIn(text) ?? '') ?? parent.date;
    open = [...above, { level, title, date, superseded: isSuperseded(title, text) }];
    // A status that stands as a section speaks for the heading above it, and so for the sections before it too.
    if (parent.level > 0 && STATUS_TITLE.test(title))
      parent.superseded ||= isSuperseded('', body.slice(start, next?.start));
    // A heading with only subsections is found through them.
    if (text === '' && (title === '' || (next !== undefined && next.level > level))) return [];
    const range = { start: index === 0 ? 0 : shift + start, end: shift + (next?.start ?? body.length) };
    return { title, text, date, range, scopes: open };
  });
  return found.map(({ title, text, date, range, scopes }) => {
    const titles = scopes.slice(1, -1).map((scope) => scope.title);
    return {
      title: title || (ownTitle ?? name),
      ...(title === '' && ownTitle === undefined && { titleIsFileName: true }),
      text,
      headings: titles.filter((each) => each !== ''),
      context: [...about, ...titles].flatMap((value) => value?.slice(0, LONGEST_CONTEXT) ?? []).join('\n'),
      ...(date && { date }),
      ...(scopes.some(({ superseded }) => superseded) && { superseded: true }),
      range,
    };
  });
}
