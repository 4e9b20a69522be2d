import { findMarkers, mergeSpans, subtractRanges, type Span } from '@sumikeshi/text';
import { EMAIL_RULES } from './contacts/emails.js';
import { HANDLE_RULES } from './contacts/handles.js';
import { PHONE_RULES } from './contacts/phones.js';
import { POSTCODE_RULES } from './contacts/postcodes.js';
import { USER_RULES } from './contacts/users.js';
import { KEY_RULES } from './credentials/keys.js';
import { LAYOUT_RULES } from './credentials/layouts.js';
import { SECRET_RULES } from './credentials/secrets.js';
import { ADDRESS_RULES } from './identifiers/addresses.js';
import { AMOUNT_RULES } from './identifiers/amounts.js';
import { HOST_RULES } from './identifiers/hosts.js';
import { findLinks } from './identifiers/links.js';
import { NUMBER_RULES } from './identifiers/numbers.js';
import { TICKET_RULE } from './identifiers/tickets.js';
import { isKnownByLabel } from './known-values.js';
import { matchesByLabel } from './labelled-values.js';
import { matchesOf, type PatternHit, type Rule } from './rule.js';

/** Of two rules that find the very same text, the earlier gives the marker. */
const RULES: readonly Rule[] = [
  ...KEY_RULES,
  ...EMAIL_RULES,
  ...SECRET_RULES,
  ...PHONE_RULES,
  ...POSTCODE_RULES,
  ...USER_RULES,
  ...HANDLE_RULES,
  ...HOST_RULES,
  TICKET_RULE,
  ...LAYOUT_RULES,
  ...NUMBER_RULES,
  ...ADDRESS_RULES,
];
const WITH_AMOUNTS = [...RULES, ...AMOUNT_RULES];
const LABELLED = RULES.filter(isKnownByLabel);

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** Cuts the markers that are already in the text out of sorted spans. What is left beside one is still hidden. */
function spareMarkers(text: string, spans: readonly Span[]): Span[] {
  return subtractRanges(spans, findMarkers(text)).filter(({ start, end }) =>
    LETTER_OR_DIGIT.test(text.slice(start, end)),
  );
}

function toSpan({ start, end, type, reason }: PatternHit): Span {
  return { start, end, layer: 'ner', type, reason, marker: `[REDACTED_${type.toUpperCase()}]` };
}

/** Each match of each rule in folded text. They may overlap. */
export function findPatternMatches(foldedText: string, { amounts = false } = {}): Span[] {
  const rules = amounts ? WITH_AMOUNTS : RULES;
  return rules
    .flatMap((rule) => matchesOf(rule, foldedText))
    .concat(findLinks(foldedText), matchesByLabel(rules, foldedText))
    .map(toSpan);
}

/** The addresses, identifiers and credentials in folded text, sorted and not overlapping. Offsets are into that text. */
export function findPatternSpans(foldedText: string, matches = findPatternMatches(foldedText)): Span[] {
  return matches.length === 0 ? matches : spareMarkers(foldedText, mergeSpans(matches));
}

/** Only what is known by its label or its place, and so could not be found again by its shape. They may overlap. */
export function findLabelledSpans(foldedText: string): Span[] {
  return LABELLED.flatMap((rule) => matchesOf(rule, foldedText))
    .concat(matchesByLabel(LABELLED, foldedText))
    .map(toSpan);
}
