import { NAME_AFFIXES } from '@sumikeshi/text';

const { legalForm: JAPANESE, latinLegalForm: LATIN } = NAME_AFFIXES;

/** A legal form that may stand before or after a name. */
export const JAPANESE_LEGAL_FORM = new RegExp(JAPANESE, 'g');
/** A legal form after a name in Latin letters. */
export const LATIN_LEGAL_FORM = new RegExp(String.raw`(?<=[\w.],? )${LATIN}(?![\w(])`, 'g');

const AT_EITHER_END = new RegExp(`^${JAPANESE} ?| ?${JAPANESE}$|(?:,? |(?<=[a-z]))${LATIN}\\.?$`, 'g');
const WHOLE = new RegExp(`^(?:${JAPANESE}|${LATIN})$`);
/** 社 is a legal form of sorts in ノライ社, but part of the name in 新潮社. */
const SHORT_FORM = /(?<=[\wァ-ヶー]) ?社$/;

/** A name without its legal form. It is empty if the legal form was all. */
export function withoutLegalForm(name: string): string {
  return name.replace(AT_EITHER_END, '').replace(SHORT_FORM, '');
}

export function isOnlyLegalForm(name: string): boolean {
  return WHOLE.test(name);
}

/** Whether a name starts or ends with a legal form in full. */
export function hasLegalForm(name: string): boolean {
  return name.search(AT_EITHER_END) >= 0;
}
