import type { Range } from '@sumikeshi/text';

// These are written as `fold` leaves them: ㈱ and （株） are both (株).
const JAPANESE = [
  '(?:株式|有限|合同|合資|合名|相互)会社',
  '(?:一般|公益)?(?:社団|財団)法人',
  '(?:社会)?医療法人(?:社団|財団)?',
  '有限責任(?:事業組合|監査法人)',
  '(?:学校|宗教|社会福祉|(?:地方)?独立行政|国立大学|公立大学|(?:認定)?(?:特定非営利活動|NPO)|弁護士|税理士|司法書士|行政書士|社会保険労務士|監査)法人',
  String.raw`\((?:株|有|同|資|名|社|財|医|学|福|一社|一財|公社|公財|特非)\)`,
].join('|');
const LATIN = String.raw`(?:Co\.?,? ?Ltd|(?:Pte|Pty|Pvt)\.? Ltd|Incorporated|Corporation|Company|Limited|Inc|Corp|Ltd|L\.?L\.?C|LLP|PLC|GmbH|K\.?K|G\.?K|S\.A|B\.V|AG|Co)`;

const LEADING = new RegExp(`^(?:${JAPANESE}) *`);
/** A Latin form needs something to set it off, or Déco would be a company called Dé. */
const LATIN_GAP = String.raw`(?: ?& ?|, ?| |(?<=[\u3000-\uffff]))`;
const TRAILING = new RegExp(`(?: ?(?:${JAPANESE})|${LATIN_GAP}${LATIN}\\.?)$`, 'i');
const JUST_BEFORE = new RegExp(`(?:${JAPANESE}) ?$`);
/** A full stop belongs to an abbreviation. After any other form, it ends the sentence. */
const OWN_FULL_STOP = String.raw`(?:(?<!Corporation|Company|Incorporated|Limited|LLC|LLP|PLC|GmbH|AG)\.)?`;
// Case counts here, since in running text "company" and "limited" are ordinary words.
const JUST_AFTER = new RegExp(`^(?: ?(?:${JAPANESE})|,? ?${LATIN}(?![A-Za-z-])${OWN_FULL_STOP})`);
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
