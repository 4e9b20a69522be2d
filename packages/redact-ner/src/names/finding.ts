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

/** The first of the sorted, disjoint findings that has any of the text from `start` to `end`. */
export function findingAt(findings: readonly Finding[], start: number, end = start + 1): Finding | undefined {
  let low = 0;
  let high = findings.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (findings[middle]!.end <= start) low = middle + 1;
    else high = middle;
  }
  return low < findings.length && findings[low]!.start < end ? findings[low] : undefined;
}

/** The same finding elsewhere. A literal is several times faster and smaller than a spread, and there can be millions. */
function moved(finding: Finding, start: number, end: number, sure = finding.sure): Finding {
  return { start, end, type: finding.type, reason: finding.reason, score: finding.score, sure };
}

export function byStart(a: Range, b: Range): number {
  return a.start - b.start || b.end - a.end;
}

/** Joins findings that overlap or touch. The longest speaks for the union, and of equals the one given first. */
export function joinFindings(findings: readonly Finding[]): Finding[] {
  const joined: Finding[] = [];
  let longest = 0;
  for (const finding of findings.toSorted(byStart)) {
    const last = joined.at(-1);
    const length = finding.end - finding.start;
    if (last === undefined || finding.start > last.end) {
      joined.push(finding);
      longest = length;
    } else {
      const speaker = length > longest ? finding : last;
      joined[joined.length - 1] = moved(
        speaker,
        last.start,
        Math.max(last.end, finding.end),
        last.sure ?? finding.sure,
      );
      longest = Math.max(longest, length);
    }
  }
  return joined;
}

const SHORT_OPENING = /^..?\)/;
const SHORT_CLOSING = /\(..?$/;

/** Takes the spaces and symbols off both ends of each finding, and drops those that hold nothing else. */
export function trimFindings(text: string, findings: readonly Finding[]): Finding[] {
  const trimmed: Finding[] = [];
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
      trimmed.push(start === finding.start && end === finding.end ? finding : moved(finding, start, end));
  }
  return trimmed;
}
