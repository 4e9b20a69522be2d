import type { Range } from '@sumikeshi/text';
import { isLetterOrDigit, scriptAt } from '../words/scripts.js';

/** A name in folded text. */
export interface Finding extends Range {
  readonly type: string;
  readonly reason: string;
  readonly score?: number | undefined;
}

/** The same finding elsewhere. A literal is several times faster and smaller than a spread, and there can be millions. */
export function moved({ type, reason, score }: Finding, start: number, end: number): Finding {
  return { start, end, type, reason, score };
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
      joined[joined.length - 1] = moved(speaker, last.start, Math.max(last.end, finding.end));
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
