import { SumikeshiError } from '@sumikeshi/text';
import { findDate } from '../dates.js';
import { splitFrontMatter } from './front-matter.js';
import { isSuperseded, saysSuperseded } from './status.js';
import { findHeadings, type Heading } from './headings.js';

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
  /** Where its heading starts in the note. */
  readonly start: number;
}

/** What a section hands down to those below it. */
interface Ancestor extends Pick<Section, 'headings' | 'context'> {
  readonly level: number;
  readonly date: string | undefined;
  readonly superseded: boolean;
}

const MOST_SECTIONS = 20_000;
const LONGEST_CONTEXT = 400;
/** The parts of one decision record. Alone, each would be a hit with a title that says nothing. */
const STOCK_HEADING = new RegExp(
  `^(?:${`status context background decision rationale reasons? why consequences alternatives options summary outcome
    context.and.problem.statement decision.outcome decision.drivers considered.options alternatives.considered
    ステータス 状態 状況 コンテキスト 背景 経緯 課題 概要 決定 決定事項 決定内容 結論 理由 根拠 影響 結果 代替案 選択肢
    検討した案 トレードオフ 見直し条件 関連 参考 備考`
    .split(/\s+/)
    .join('|')})[:：]?$`,
  'i',
);
const DATE_LINE = /^[-*> \t]{0,8}(?:date|decided|日付|日時|決定日)[* ]{0,3}[:：].{0,40}/im;

function sectionHeadings(body: string): Heading[] {
  const headings: Heading[] = [];
  for (const heading of findHeadings(body)) {
    const last = headings.at(-1);
    if (last !== undefined && heading.level > last.level && STOCK_HEADING.test(heading.title)) continue;
    if (headings.push(heading) > MOST_SECTIONS) throw SumikeshiError.of('file-too-large', 'too many headings');
  }
  return headings;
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
      date: findDate(field('date') ?? name),
      superseded: saysSuperseded(field),
    },
  ];
  const headings = [{ level: Infinity, title: '', start: 0, end: 0 }, ...sectionHeadings(body)];
  const sections: Section[] = [];
  for (const [index, { level, title, start, end }] of headings.entries()) {
    while (ancestors.at(-1)!.level >= level) ancestors.pop();
    const parent = ancestors.at(-1)!;
    const next = headings[index + 1];
    const text = body.slice(end, next?.start).trim();
    const date = findDate(title) ?? findDate(DATE_LINE.exec(text)?.[0] ?? '') ?? parent.date;
    const superseded = parent.superseded || isSuperseded(title, text);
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
      start: index === 0 ? 0 : note.length - body.length + start,
    });
  }
  return sections;
}
