import { SETTING_FAULTS, SYSTEM, type Message } from '@sumikeshi/messages';
import { findMarkers, fold, mergeSpans, subtractRanges, type Span } from '@sumikeshi/text';
import { RE2JS, RE2JSSyntaxException } from 're2js';

const NOT_IN_RE2 = /\(\?<?[=!]|\\[1-9k]/;

const compiled = new WeakMap<readonly string[], RE2JS[]>();

/** Why RE2 refuses a pattern, if it does. The pattern may hold a name, so it is not quoted. */
export function faultInPattern(pattern: string): Message | undefined {
  try {
    RE2JS.compile(pattern);
    return undefined;
  } catch (error) {
    const fault =
      error instanceof RE2JSSyntaxException
        ? SYSTEM.because(SETTING_FAULTS.badPattern, error.getDescription())
        : SETTING_FAULTS.badPattern;
    return NOT_IN_RE2.test(pattern) ? SETTING_FAULTS.notInRe2(fault) : fault;
  }
}

/** The matches of `hide.patterns`, in the text as it is and as it folds. RE2 never backtracks, whatever the pattern. */
export function findUserPatterns(text: string, patterns: readonly string[], markers: readonly string[]): Span[] {
  if (patterns.length === 0) return [];
  if (!compiled.has(patterns))
    compiled.set(
      patterns,
      patterns.map((pattern) => RE2JS.compile(pattern, RE2JS.MULTILINE)),
    );
  const folded = fold(text);
  const spans: Span[] = [];
  for (const pattern of compiled.get(patterns)!) {
    for (const view of new Set([text, folded.text])) {
      for (const matcher = pattern.matcher(view); matcher.find();) {
        const [start, end] = [matcher.start(), matcher.end()];
        if (start === end) continue;
        const range = view === text ? { start, end } : folded.sourceRange(start, end);
        spans.push({ ...range, layer: 'ner', type: 'id', reason: 'user-pattern', marker: '[REDACTED_ID]' });
      }
    }
  }
  return [...subtractRanges(mergeSpans(spans), findMarkers(text, markers))];
}
