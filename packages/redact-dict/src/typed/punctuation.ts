// What people type around and between names. With a Japanese input method on, YAML sees none of it as punctuation.
import { fold, NAME_AFFIXES } from '@sumikeshi/text';

/** YAML itself ends a value at an ASCII space and `#`, so a value that still has those was quoted on purpose. */
const COMMENT = /(?:[\u3000\u00a0]\s{0,8}#|\s＃)[^]*/;
/** A note with no space before it. C#研究会 and 工房#5 are names. */
const NOTE = /(?:(?<=[ぁ-ヿ一-鿿）」”])[#＃](?![0-9０-９]{1,2}$)|(?<=[A-Za-z]{3})[#＃](?=[ぁ-ヿ一-鿿])|※)[^]*/;
const QUOTES = /["“”„＂「」『』]|^['‘’＇]|['‘’＇]$|。$/g;
/** One pair may stand inside another, as a former name's (株) does. */
const BRACKETED = /[(（【〔［]((?:[^()（）【】〔〕［］]|[(（][^()（）]{0,20}[)）])*)[)）】〕］]/g;
const LEGAL_FORM = new RegExp(
  `^(?:${NAME_AFFIXES.legalForm}|${NAME_AFFIXES.latinLegalForm}|${NAME_AFFIXES.ambiguousLegalForm})\\.?$`,
  'i',
);
/** Says that another name of the same one follows. 元 and 現 also start ordinary words, so they must be set off. */
const LABEL =
  /^(?:(?:旧(?:社名|商号|[姓名称])?|現社名|略称|通称|愛称|別名|屋号|英語?名|読み)[:：・\s]*|(?:元|現|formerly|[af]ka)[:：・\s]+)/i;
const READING = /^[ぁ-ゖー\s]{3,}$/;

export function withoutComment(text: string): string {
  return text.replace(COMMENT, '');
}

export function withoutNote(text: string): string {
  return withoutComment(text).replace(NOTE, '');
}

export function unquoted(text: string): string {
  return text.replace(/\s+/g, ' ').trim().replace(QUOTES, '').trim();
}

export function isLegalForm(text: string): boolean {
  return LEGAL_FORM.test(fold(text).text);
}

/** The items of a list. An ASCII comma can be part of one name, as in "Kite, Ada", so it divides only when asked to. */
export function splitList(text: string, { atCommas }: { readonly atCommas: boolean }): string[] {
  const items: string[] = [];
  // Each separator is kept, at an odd place, in case what follows it is only the Inc. of the name before.
  const parts = text.split(atCommas ? /([;；、､，|｜／\r\n,]| \/ )/ : /([;；、､，|｜／\r\n]| \/ )/);
  for (let at = 0; at < parts.length; at += 2) {
    if (at > 0 && isLegalForm(unquoted(parts[at]!))) items[items.length - 1] += parts[at - 1]! + parts[at]!;
    else items.push(parts[at]!);
  }
  return items.map((item) => item.replace(/\s+/g, ' ').trim()).filter((item) => item !== '');
}

/** Takes the remarks in brackets out of a name. Those that give a former name, a short one or a reading are `others`. */
export function splitRemarks(text: string): { name: string; others: string[] } {
  const others: string[] = [];
  const name = text.replace(BRACKETED, (whole, inside: string) => {
    if (isLegalForm(whole)) return whole;
    if (whole === text.trim()) return inside;
    const remark = inside.trim();
    if (LABEL.test(remark) || READING.test(remark)) others.push(remark);
    return '';
  });
  const names = others.flatMap((remark) => splitList(remark, { atCommas: true }));
  return { name, others: names.map((each) => unquoted(each.replace(LABEL, ''))).filter((each) => each !== '') };
}
