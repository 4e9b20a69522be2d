import { NAME_AFFIXES, type Range } from '@sumikeshi/text';

const JAPANESE = NAME_AFFIXES.legalForm;
// The name is listed, so even a form that is also a word can be trusted beside it.
const LATIN = `(?:${NAME_AFFIXES.latinLegalForm}|${NAME_AFFIXES.ambiguousLegalForm})`;

const LEADING = new RegExp(`^${JAPANESE} *`);
/** A Latin form needs something to set it off, or Déco would be a company called Dé. */
const LATIN_GAP = String.raw`(?: ?& ?|, ?| |(?<=[\u3000-\uffff]))`;
const TRAILING = new RegExp(`(?: ?${JAPANESE}|${LATIN_GAP}${LATIN}\\.?)$`, 'i');
const JUST_BEFORE = new RegExp(`${JAPANESE} ?$`);
/** A full stop belongs to an abbreviation. After any other form, it ends the sentence. */
const OWN_FULL_STOP = String.raw`(?:(?<!Corporation|Company|Incorporated|Limited|LLC|LLP|PLC|GmbH|AG)\.)?`;
// Case counts here, since in running text "company" and "limited" are ordinary words.
const JUST_AFTER = new RegExp(`^(?: ?${JAPANESE}|,? ?${LATIN}(?![A-Za-z-])${OWN_FULL_STOP})`);
const LONGEST_FORM = 20;

/** The forms that a one-character name is looked for with, since it is too short to look for alone. */
export const USUAL_FORMS = ['株式会社', '有限会社', '合同会社', '(株)', '(有)', '(同)'];

/** A folded name less its legal form. The name comes back whole when it has none, or nothing else. */
export function withoutLegalForm(name: string): string {
  return name.replace(LEADING, '').replace(TRAILING, '').trim() || name;
}

/** Widens a match in folded text over a legal form next to it. */
export function withLegalForm(text: string, { start, end }: Range): Range {
  const before = JUST_BEFORE.exec(text.slice(Math.max(0, start - LONGEST_FORM), start));
  if (before !== null) return { start: start - before[0].length, end };
  return { start, end: end + (JUST_AFTER.exec(text.slice(end, end + LONGEST_FORM))?.[0].length ?? 0) };
}
