import { NAME_AFFIXES, type Range } from '@sumikeshi/text';

const { legalForm: JAPANESE, latinLegalForm: LATIN } = NAME_AFFIXES;

/** A legal form that may stand before or after a name. */
export const JAPANESE_LEGAL_FORM = new RegExp(JAPANESE, 'g');
/** A legal form after a name in Latin letters. */
export const LATIN_LEGAL_FORM = new RegExp(String.raw`(?<=[\w.],? )${LATIN}(?![\w(])`, 'g');

/** These bodies have no legal form in their names. The kind that they are serves as one, but stays part of the name. */
export const KIND_OF_ASSOCIATION = '(?:協議会|協同組合|振興会|連合会|商工会議所|コンソーシアム)';
export const KIND_OF_INSTITUTION =
  '(?:信用(?:組合|金庫)|銀行|証券|生命|農協|生協|病院|医院|クリニック|事務所|学園|学院|大学|[市区町]役[所場])';

/** A bank transfer shortens the legal form to a kana and one bracket: カ)ノライ, or ノライ(カ. */
const BANK_FORM = '(?:[カユドイ]|ザイ|シヤ|ガク|フク|トクヒ)';
const BANK_LEAD = String.raw`(?<![ァ-ヶー(]|\([^()\n]{0,20})${BANK_FORM}\)`;
const BANK_TAIL = String.raw`\(${BANK_FORM}(?![ァ-ヶー)]|[^()\n]{0,20}\))`;
export const BANK_STYLE_NAME = new RegExp(`${BANK_LEAD}[ァ-ヶー]{2,40}|(?<![ァ-ヶー])[ァ-ヶー]{2,40}${BANK_TAIL}`, 'g');
export const ANY_LEGAL_FORM = new RegExp(
  `${JAPANESE}|${KIND_OF_ASSOCIATION}|${KIND_OF_INSTITUTION}|${LATIN_LEGAL_FORM.source}|${BANK_FORM}\\)|${BANK_TAIL}`,
  'g',
);

const AT_EITHER_END = new RegExp(
  `^(?:${JAPANESE} ?|${BANK_LEAD})|(?: ?${JAPANESE}|${BANK_TAIL})$|(?:,? |(?<=[a-z]))${LATIN}\\.?$`,
  'g',
);
const WHOLE = new RegExp(`^(?:${JAPANESE}|${LATIN})$`);
/** 社 is a legal form of sorts in ノライ社, but part of the name in 新潮社. */
const SHORT_FORM = /(?<=[\wァ-ヶー]) ?社$/;

/** A name without its legal form. It is empty if the legal form was all. */
export function withoutLegalForm(name: string): string {
  return name.replace(AT_EITHER_END, '').replace(SHORT_FORM, '');
}

const LONGEST_FORM = 16;
const JUST_BEFORE = new RegExp(`${JAPANESE}$`);
const JUST_AFTER = new RegExp(`^(?:${JAPANESE}|,? ?${LATIN}(?!\\w))`);

/** Widens the place of a name to any legal form beside it. */
export function withLegalForm<T extends Range>(text: string, name: T): T {
  const before = JUST_BEFORE.exec(text.slice(Math.max(0, name.start - LONGEST_FORM), name.start))?.[0] ?? '';
  const after = JUST_AFTER.exec(text.slice(name.end, name.end + LONGEST_FORM))?.[0] ?? '';
  return { ...name, start: name.start - before.length, end: name.end + after.length };
}

export function isOnlyLegalForm(name: string): boolean {
  return WHOLE.test(name);
}
