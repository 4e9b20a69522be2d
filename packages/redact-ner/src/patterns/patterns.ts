import { findMarkers, mergeSpans, subtractRanges, type Span } from '@sumikeshi/text';
import { EMAIL_RULES } from './emails.js';
import { HANDLE_RULES } from './handles.js';
import { KEY_RULES } from './keys.js';
import { PHONE_RULES } from './phones.js';
import { POSTCODE_RULES } from './postcodes.js';
import type { Rule } from './rule.js';
import { SECRET_RULES } from './secrets.js';
import { USER_RULES } from './users.js';

/** Of two rules that find the very same text, the earlier gives the marker. */
const RULES: readonly Rule[] = [
  ...KEY_RULES,
  ...EMAIL_RULES,
  ...SECRET_RULES,
  ...PHONE_RULES,
  ...POSTCODE_RULES,
  ...USER_RULES,
  ...HANDLE_RULES,
];

/** How much of the line a rule sees on each side of a match. */
const CONTEXT = 80;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

function addMatches({ reason, type, pattern, accept }: Rule, text: string, spans: Span[]): void {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const [start, end] = match.indices?.groups?.hide ?? [match.index, pattern.lastIndex];
    if (accept !== undefined) {
      const before = text.slice(Math.max(0, start - CONTEXT), start);
      const found = {
        value: text.slice(start, end),
        before: before.slice(before.lastIndexOf('\n') + 1),
        after: text.slice(end, end + CONTEXT).split(/[\r\n]/, 1)[0]!,
        groups: match.groups ?? {},
      };
      if (!accept(found)) {
        // What was turned down may hold the next label ("secret password: …"). A long one is not read twice.
        if (start > match.index && end - start <= CONTEXT) pattern.lastIndex = start;
        continue;
      }
    }
    spans.push({ start, end, layer: 'ner', type, reason, marker: `[REDACTED_${type.toUpperCase()}]` });
  }
}

/** Cuts the markers that are already in the text out of sorted spans. What is left beside one is still hidden. */
function spareMarkers(text: string, spans: readonly Span[]): Span[] {
  return subtractRanges(spans, findMarkers(text)).filter(({ start, end }) =>
    LETTER_OR_DIGIT.test(text.slice(start, end)),
  );
}

/** The addresses and credentials in folded text, sorted and not overlapping. Offsets are into that text. */
export function findPatternSpans(foldedText: string): Span[] {
  const spans: Span[] = [];
  for (const rule of RULES) addMatches(rule, foldedText, spans);
  return spans.length === 0 ? spans : spareMarkers(foldedText, mergeSpans(spans));
}
