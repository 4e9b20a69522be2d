import type { Range } from '@sumikeshi/text';
import { isLetterOrDigit, scriptAt } from '../words/scripts.js';

/** A name in folded text. */
export interface Finding extends Range {
  readonly type: string;
  readonly reason: string;
  readonly score?: number | undefined;
  /** What in the text says that it is a name, such as `honorific`. Without this it is a guess. */
  readonly sure?: string | undefined;
}

/** Below this score the tagger holds a name less likely than not, and hides it only because a leak is the worse fault. */
const WEAK = 0.5;

export function isWeak({ score = 1 }: Finding): boolean {
  return score < WEAK;
}

/** The tagger is this sure of few words that are not names. */
const LIKELY = 0.9;

/** A finding of a rule has no score, and is likely too. */
export function isLikely({ score = 1 }: Finding): boolean {
  return score >= LIKELY;
}

/** The index of the first of some sorted, disjoint ranges that ends after an offset. */
function firstAfter(ranges: readonly Range[], offset: number): number {
  let low = 0;
  let high = ranges.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ranges[middle]!.end <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first of the sorted, disjoint findings that has any of the text from `start` to `end`. */
export function findingAt<T extends Range>(findings: readonly T[], start: number, end = start + 1): T | undefined {
  const first = findings[firstAfter(findings, start)];
  return first !== undefined && first.start < end ? first : undefined;
}

/** The parts of a range that some sorted, disjoint ranges cover. */
export function partsIn(ranges: readonly Range[], { start, end }: Range): Range[] {
  const parts: Range[] = [];
  for (let at = firstAfter(ranges, start); at < ranges.length && ranges[at]!.start < end; at++) {
    parts.push({ start: Math.max(start, ranges[at]!.start), end: Math.min(end, ranges[at]!.end) });
  }
  return parts;
}

export function byStart(a: Range, b: Range): number {
  return a.start - b.start || b.end - a.end;
}

const byLength = ({ start, end, sure }: Finding): number => end - start + (sure === undefined ? 0 : 0.5);

/** Joins findings that overlap or touch. The weightiest describes the union: by default the longest, then a sure one. */
export function joinFindings<T extends Finding>(
  findings: readonly T[],
  weightOf: (finding: T) => number = byLength,
): T[] {
  const joined: T[] = [];
  let most = 0;
  for (const finding of findings.toSorted(byStart)) {
    const last = joined.at(-1);
    const weight = weightOf(finding);
    if (last === undefined || finding.start > last.end) {
      joined.push(finding);
      most = weight;
    } else {
      const [end, sure] = [Math.max(last.end, finding.end), last.sure ?? finding.sure];
      joined[joined.length - 1] = { ...(weight > most ? finding : last), start: last.start, end, sure };
      most = Math.max(most, weight);
    }
  }
  return joined;
}

const SHORT_OPENING = /^..?\)/;
const SHORT_CLOSING = /\(..?$/;

/** Takes the spaces and symbols off both ends of each finding, and drops those that hold nothing else. */
export function trimFindings<T extends Range>(text: string, findings: readonly T[]): T[] {
  const trimmed: T[] = [];
  for (const finding of findings) {
    let { start, end } = finding;
    while (start < end && !isLetterOrDigit(scriptAt(text, start))) start++;
    while (start < end && !isLetterOrDigit(scriptAt(text, end - 1))) end--;
    // The brackets of (株) stay with it.
    if (
      start > finding.start &&
      text[start - 1] === '(' &&
      SHORT_OPENING.test(text.slice(start, Math.min(end, start + 3)))
    )
      start--;
    if (end < finding.end && text[end] === ')' && SHORT_CLOSING.test(text.slice(Math.max(start, end - 3), end))) end++;
    if (start < end)
      trimmed.push(start === finding.start && end === finding.end ? finding : { ...finding, start, end });
  }
  return trimmed;
}
