// Which headings are the parts of a decision record, and where a text says what was decided.
import type { Heading } from '@sumikeshi/document';
import { findDate } from '../dates.js';
import type { Decided } from '../source.js';
import {
  CONCLUSION_LABEL,
  CONTEXT_LABEL,
  DECISION_LABEL,
  isStockHeading,
  labelledLine,
  OPTIONS_LABEL,
  STATUS_LABEL,
  titled,
} from './labels.js';
import { LONGEST_WHOLE } from './parts.js';

/** A heading that starts a section, and the headings that stay in its text. */
export interface Headed extends Pick<Heading, 'level' | 'title' | 'start' | 'end'> {
  readonly inner: Heading[];
}

/** A record whose parts are all headings of its own level is known by its number. */
const NUMBERED = /^\W{0,2}(?:adr(?![a-z])|\d{3,4}\b)/i;
const isNumbered = (title: string): boolean => NUMBERED.test(title);
/** Such a heading may go on to say it, as `決定: SQS にする` does. */
function announcing(label: string): (title: string) => boolean {
  const isLabel = titled(label);
  return (title) => isLabel(title.split(/[:：]/, 1)[0]!);
}

export const isDecision = announcing(DECISION_LABEL);
/** It stands for the decision only in what is plainly a record, and has no other. */
const isConclusion = announcing(`(?:${CONCLUSION_LABEL}|(?:対応|採用)?方針)`);
const [isStatus, isOptions, isContext] = [titled(STATUS_LABEL), titled(OPTIONS_LABEL), titled(CONTEXT_LABEL)];
const STATUS_LINE = new RegExp(labelledLine(STATUS_LABEL), 'im');
const ANY_LABEL = `(?:${DECISION_LABEL}|${CONCLUSION_LABEL})`;
/** The label has a colon, or is a heading in all but syntax. What it says is the rest of its line, or the next paragraph. */
const DECISION_LINE = new RegExp(
  String.raw`(?:${labelledLine(ANY_LABEL)}|^(?:\*\*|【|■ ?)${ANY_LABEL}(?:】|(?=\**$)))[* \t]*(?:[^\s*].*|\n?(?:\n.+){1,40})`,
  'gim',
);
/** What a template tells its user to write. */
const GUIDANCE = /^\s*(?:<!--[^]*?-->\s*)+/;
/** With fewer stock parts, a text with a background and a decision is minutes. */
const STOCK_SHARE = 0.7;

/** Minutes and design documents have a conclusion too, and their topics are better found one by one. */
function isRecord(title: string, under: readonly Heading[], lead: string): boolean {
  const top = under.reduce((least, { level }) => Math.min(least, level), Infinity);
  const parts = under.filter(({ level }) => level === top).map((each) => each.title);
  const decisions = parts.filter(isDecision);
  if (decisions.length === 0 && !parts.some(isConclusion)) return false;
  const isList = parts.some((each) => isNumbered(each) && !isStockHeading(each));
  if (isList || decisions.length > 2 || new Set(decisions).size < decisions.length) return false;
  const hasStatus = parts.some(isStatus) || STATUS_LINE.test(lead);
  if (/^\W{0,2}adr/i.test(title) || (parts.some(isContext) && (hasStatus || parts.some(isOptions)))) return true;
  if (decisions.length === 0) return false;
  if ((isNumbered(title) && findDate(title) === undefined) || hasStatus || parts.some(isOptions)) return true;
  return parts.some(isContext) && parts.filter(isStockHeading).length >= parts.length * STOCK_SHARE;
}

/** The headings that start sections, after one that stands for the top of the note. A record is one section. */
export function sectionHeadings(headings: readonly Heading[], text: string): Headed[] {
  const all = [{ level: 0, title: '', start: 0, end: 0 }, ...headings];
  const sections: Headed[] = [];
  const isPartOf = ({ level, title }: Headed | Heading, part: Heading): boolean =>
    part.level > level || (part.level === level && isNumbered(title) && isStockHeading(part.title));
  for (let at = 0; at < all.length; at++) {
    const heading = { ...all[at]!, inner: [] };
    const last = sections.at(-1);
    if (last !== undefined && last.level > 0 && isStockHeading(heading.title) && isPartOf(last, headings[at - 1]!)) {
      last.inner.push(headings[at - 1]!);
      continue;
    }
    // A longer one is searched in parts, of which only one would have the decision.
    const fits = (end = text.length): boolean => end - heading.end <= LONGEST_WHOLE;
    let next = at;
    while (next < headings.length && fits(headings[next]!.start) && isPartOf(heading, headings[next]!)) next++;
    const under = headings.slice(at, next);
    const isOne =
      fits(headings[next]?.start) && isRecord(heading.title, under, text.slice(heading.end, under[0]?.start));
    sections.push(isOne ? { ...heading, inner: under } : heading);
    if (isOne) at = next;
  }
  return sections;
}

/** The one line, or list, under a label such as `決定:`. A text with several is about several things. */
export function decidedByLabel(text: string): Decided | undefined {
  const [first, second] = text.matchAll(DECISION_LINE);
  return first && !second ? { start: first.index, end: first.index + first[0].length, isHeaded: false } : undefined;
}

/** What was decided in a section's text, which starts at `offset` among these headings. */
export function decidedIn(text: string, inner: readonly Heading[], offset: number): Decided | undefined {
  const top = inner.reduce((least, { level }) => Math.min(least, level), Infinity);
  // Each option may have a conclusion of its own, under the record's.
  const candidates = [inner.filter(({ level }) => level === top), inner].flatMap((each) =>
    [isDecision, isConclusion].map((is) => each.find(({ title }) => is(title))),
  );
  const heading = candidates.find((each) => each !== undefined);
  if (heading === undefined) return decidedByLabel(text);
  const next = inner.find(({ start, level }) => start > heading.start && level <= heading.level);
  const end = text.slice(0, next && next.start - offset).trimEnd().length;
  const guidance = GUIDANCE.exec(text.slice(heading.end - offset, end))?.[0];
  const start = guidance ? heading.end - offset + guidance.length : Math.max(0, heading.start - offset);
  return start < end ? { start, end, isHeaded: true } : undefined;
}
