import { SumikeshiError } from '@sumikeshi/text';
import { findDate } from '../dates.js';
import { splitFrontMatter } from './front-matter.js';
import { findHeadings, type Heading } from './headings.js';

export interface Section {
  readonly title: string;
  readonly titleIsFileName?: true;
  /** Everything under the heading, up to the next section. */
  readonly text: string;
  /** The headings above it and the note's description. They may be cut short, so they are never shown. */
  readonly context: string;
  readonly date?: string;
}

/** What a section hands down to those below it. */
interface Ancestor {
  readonly level: number;
  readonly context: string;
  readonly date: string | undefined;
}

const MOST_SECTIONS = 20_000;
const LONGEST_CONTEXT = 200;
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
  const about = [ownTitle, field('description'), field('tags')];
  const context = about.map((value) => value?.slice(0, LONGEST_CONTEXT) ?? '').join('\n');
  const ancestors: Ancestor[] = [{ level: -1, context, date: findDate(field('date') ?? name) }];
  const headings = [{ level: Infinity, title: '', start: 0, end: 0 }, ...sectionHeadings(body)];
  const sections: Section[] = [];
  for (const [index, { level, title, end }] of headings.entries()) {
    while (ancestors.at(-1)!.level >= level) ancestors.pop();
    const parent = ancestors.at(-1)!;
    const next = headings[index + 1];
    const text = body.slice(end, next?.start).trim();
    const date = findDate(title) ?? findDate(DATE_LINE.exec(text)?.[0] ?? '') ?? parent.date;
    ancestors.push({ level, context: `${parent.context}\n${title.slice(0, LONGEST_CONTEXT)}`, date });
    // A heading with only subsections is found through them.
    if (text === '' && (title === '' || (next !== undefined && next.level > level))) continue;
    const named = title === '' && ownTitle === undefined && { titleIsFileName: true as const };
    sections.push({ title: title || noteTitle, ...named, text, context: parent.context, ...(date && { date }) });
  }
  return sections;
}
