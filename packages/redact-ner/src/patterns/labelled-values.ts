import { labelledValuesIn, type LabelledValue } from '@sumikeshi/document';
import { KEY_LABEL, PASSWORD_LABEL } from '@sumikeshi/text';
import { isStandIn, looksLikePassword } from './credentials/secret-values.js';
import { isTellingLabel } from './labels.js';
import { matchesOf, type PatternHit, type Rule } from './rule.js';

const OF_CREDENTIAL = new RegExp(`(?:${PASSWORD_LABEL}|${KEY_LABEL})s?(?: ?\\([^()]*\\))?$`, 'i');
/** The codes of screens and errors, which share a table with such labels, are shorter or in capitals. */
const LONE_TOKEN = /^(?=.*[a-z])[!-~]{8,}$/;

function isCredential({ label, isSecret }: LabelledValue, value: string): boolean {
  if (isSecret) return !isStandIn(value, { quoted: true });
  return OF_CREDENTIAL.test(label) && LONE_TOKEN.test(value) && !value.includes('](') && looksLikePassword(value);
}

/** Reads each value that is apart from its label as if it were written `label: value`. */
export function matchesByLabel(rules: readonly Rule[], text: string): PatternHit[] {
  return labelledValuesIn(text, isTellingLabel).flatMap((labelled): PatternHit[] => {
    const { label, start, end, isLiteral = false, isSecret, isDistant } = labelled;
    const value = text.slice(start, end);
    if (isSecret || isDistant)
      return isCredential(labelled, value) ? [{ start, end, type: 'secret', reason: 'labelled-secret' }] : [];
    // A quote inside a literal does not end it.
    const written = isLiteral ? `"${value.replace(/["\\]/g, '#')}"` : value;
    const shift = start - `${label}: `.length - Number(isLiteral);
    return rules
      .flatMap((rule) => matchesOf(rule, `${label}: ${written}`))
      .map((match) => ({ ...match, start: match.start + shift, end: Math.min(match.end + shift, end) }))
      .filter((match) => match.start >= start);
  });
}
