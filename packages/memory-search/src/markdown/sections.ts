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

/** What a section hands down to those below it. */
interface Ancestor extends Pick<Section, 'headings' | 'context'> {
  readonly level: number;
  readonly date: string | undefined;
  readonly superseded: boolean;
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

/** A status that stands as a section, after some heading of the record's own, speaks for the heading above it. */
function parentsSuperseded(body: string, headings: readonly Heading[]): Set<Heading> {
  const [parents, above] = [new Set<Heading>(), [] as Heading[]];
  for (const [at, heading] of headings.entries()) {
    while ((above.at(-1)?.level ?? 0) >= heading.level) above.pop();
    const isStatus = above.length > 0 && STATUS_TITLE.test(heading.title);
    if (isStatus && isSuperseded('', body.slice(heading.start, headings[at + 1]?.start))) parents.add(above.at(-1)!);
    above.push(heading);
  }
  return parents;
}

/** Splits a note whose lines end in LF. Text under no heading takes the front matter's title, or else `name`. */
export function splitSections(note: string, name: string): Section[] {
  const { body, field } = splitFrontMatter(note);
  const ownTitle = field('title') ?? field('name');
  const noteTitle = ownTitle ?? name;
  const about = [ownTitle, ...['description', 'tags', 'aliases', 'keywords'].map(field)];
  const ancestors: Ancestor[] = [
    {
      level: -1,
      headings: [],
      context: [name, ...about].flatMap((value) => value?.slice(0, LONGEST_CONTEXT) ?? []).join('\n'),
      date:
        findDate(field('date') ?? '') ??
        findDate(name.replace(NAMED_DAY, '$1-$2-$3')) ??
        findDate(field('created') ?? ''),
      superseded: saysSuperseded(field),
    },
  ];
  const headings = [{ level: Infinity, title: '', start: 0, end: 0 }, ...sectionHeadings(body)];
  const gone = parentsSuperseded(body, headings);
  const sections: Section[] = [];
  const shift = note.length - body.length;
  for (const [index, heading] of headings.entries()) {
    const { level, title, start, end } = heading;
    while (ancestors.at(-1)!.level >= level) ancestors.pop();
    const parent = ancestors.at(-1)!;
    const next = headings[index + 1];
    const text = body.slice(end, next?.start).trim();
    const date = findDate(title) ?? findDate(dateIn(text) ?? '') ?? parent.date;
    const superseded = parent.superseded || gone.has(heading) || isSuperseded(title, text);
    const context = `${parent.context}\n${title.slice(0, LONGEST_CONTEXT)}`;
    ancestors.push({
      level,
      headings: title ? [...parent.headings, title] : parent.headings,
      context,
      date,
      superseded,
    });
    // A heading with only subsections is found through them.
    if (text === '' && (title === '' || (next !== undefined && next.level > level))) continue;
    sections.push({
      title: title || noteTitle,
      ...(title === '' && ownTitle === undefined && { titleIsFileName: true }),
      text,
      headings: parent.headings,
      context: parent.context,
      ...(date && { date }),
      ...(superseded && { superseded }),
      range: { start: index === 0 ? 0 : shift + start, end: shift + (next?.start ?? body.length) },
    });
  }
  return sections;
}
