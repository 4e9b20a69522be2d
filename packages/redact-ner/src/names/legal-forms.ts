const JAPANESE = [
  '(?:株式|有限|合同|合資|合名|相互)会社',
  '(?:一般|公益)?(?:社団|財団)法人',
  '医療法人(?:社団|財団)?',
  '(?:学校|宗教|社会福祉|独立行政|特定非営利活動|国立大学|税理士|弁護士|司法書士|行政書士|監査|NPO)法人',
  String.raw`\((?:株|有|同|一社|一財|公社|公財|医|学|福)\)`,
].join('|');
const LATIN = String.raw`(?:Co\.?,? ?Ltd|Inc|Incorporated|Corp|Corporation|Ltd|LTD|INC|LLC|LLP|GmbH|PLC|K\.K|G\.K)`;

/** A legal form that may stand before or after a name. */
export const JAPANESE_LEGAL_FORM = new RegExp(JAPANESE, 'g');
/** A legal form after a name in Latin letters. */
export const LATIN_LEGAL_FORM = new RegExp(String.raw`(?<=[\w.],? )${LATIN}(?![\w(])`, 'g');

const AT_EITHER_END = new RegExp(`^(?:${JAPANESE}) ?| ?(?:${JAPANESE})$|(?:,? |(?<=[a-z]))${LATIN}\\.?$`, 'g');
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
