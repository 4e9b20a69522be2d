import type { NewName } from './add-names.js';

/** What a column of a spreadsheet holds. `name` is a name whose type another column or a flag gives. */
export type Role = NewName['type'] | 'name' | 'surname' | 'given' | 'alias' | 'type' | 'marker';

const CLIENT =
  '会社|企業|法人|顧客|お客様|取引先|得意先|請求先|発注元|クライアント|組織|団体|client|company|customer|organi[sz]ation';
const PERSON = '(?:ご|先方)?担当者?|代表者?|窓口|人物?|個人|person|people|contact';
const DOMAIN = 'ドメイン|domain';

/** The first that fits wins, so 会社名(カナ) is an alias and not a second company. */
const HEADERS: readonly (readonly [Role, RegExp])[] = [
  [
    'alias',
    /別名|別称|略称|通称|旧名|旧姓|旧社名|愛称|表記[ゆ揺]れ|エイリアス|フリガナ|ふりがな|カナ|かな|読み|よみ|英語|英文|英字|ローマ字|alias|nickname|short|kana|reading|romaji|english|^aka$/,
  ],
  ['marker', /^(?:置換|置き換え|マーカー|伏せ?字|replace|marker)/],
  ['type', /^(?:種別|種類|区分|分類|タイプ|type|kind|category)$/],
  ['client', new RegExp(`^(?:(?:${CLIENT})(?:名称?|s|name)?|社名|商号|屋号)$`)],
  ['person', new RegExp(`^(?:(?:${PERSON})(?:氏?名|name|person)?|氏名|お名前|fullname)$`)],
  ['domain', new RegExp(`^(?:${DOMAIN})(?:名|s|name)?$`)],
  ['surname', /^(?:姓|名字|苗字|lastname|surname|familyname)$/],
  ['given', /^(?:名|firstname|givenname)$/],
  ['name', /^(?:名前|名称|正式名称?|names?)$/],
];

const TYPES: readonly (readonly [NewName['type'], RegExp])[] = [
  ['client', new RegExp(`^(?:${CLIENT})(?:名|s)?$`)],
  ['person', new RegExp(`^(?:(?:${PERSON})名?|氏名)$`)],
  ['domain', new RegExp(`^(?:${DOMAIN})(?:名|s)?$`)],
];

function lookUp<T>(table: readonly (readonly [T, RegExp])[], cell: string): T | undefined {
  const plain = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\((?:必須|任意|漢字|敬称略)\)|[\s_*※-]/g, '');
  return table.find(([, pattern]) => pattern.test(plain))?.[0];
}

export function roleOf(header: string): Role | undefined {
  return lookUp(HEADERS, header);
}

/** The name column that a header such as 会社名カナ is about, if it says. */
export function subjectOf(header: string): Role | undefined {
  const plain = header.normalize('NFKC').toLowerCase();
  if (new RegExp(`${PERSON}|氏名`).test(plain)) return 'person';
  return new RegExp(`${CLIENT}|社名`).test(plain) ? 'client' : undefined;
}

export function typeOf(cell: string): NewName['type'] | undefined {
  return lookUp(TYPES, cell);
}

export function holdsName(role: Role | undefined): role is NewName['type'] | 'name' | 'surname' {
  return role !== undefined && ['client', 'person', 'domain', 'name', 'surname'].includes(role);
}
