import type { NewName } from '@sumikeshi/redact-dict';

const HONORIFIC = /\s*(?:様|さま|さん|殿|御中|先生|氏|社長|部長|課長|係長|院長|店長|所長|室長|主任|専務|常務)$/;
/** A remark in brackets, such as a former name. One or two kanji there are a legal form: (株), (一社). */
const REMARK =
  /[(（](?![株有同資名社財医学福]\)|[株有同資名社財医学福]）|[一公特][社財非][)）])\s*(?:旧[社姓]?名?[:：\s]*)?([^()（）]*)[)）]/g;

export function splitList(cell: string): string[] {
  const items = cell.split(/[;；、|｜／\r\n]| \/ |[,，](?!\s*(?:Inc|Ltd|LLC)\b)/i);
  return items.map((item) => item.replace(/\s+/g, ' ').trim()).filter((item) => item !== '');
}

/** An entry is literal text, so 山田 太郎 様 as it stands would never match 山田太郎さん. */
function withoutHonorific(name: string): string {
  const bare = name.replace(HONORIFIC, '');
  return bare === '' || bare === name ? name : withoutHonorific(bare);
}

/** The names in one cell, as they will appear in notes. A former name in brackets becomes an alias. */
export function namesInCell(cell: string, type: NewName['type']): { name: string; aliases: string[] }[] {
  // A comma or a slash can be part of one company's name, and of "Kite, Ada".
  const written = type === 'client' ? cell.split(/[\r\n]+/) : cell.split(/[;；、/／\r\n]/);
  return written.flatMap((text) => {
    const former = [...text.matchAll(REMARK)]
      .filter(([remark]) => remark.includes('旧'))
      .map(([, name]) => name!.trim());
    const name = withoutHonorific(text.replace(REMARK, '').replace(/\s+/g, ' ').trim());
    return /[\p{L}\p{N}]/u.test(name) ? [{ name, aliases: former.filter((alias) => alias !== '') }] : [];
  });
}
