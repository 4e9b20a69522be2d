import { message, type Subject } from '../../message.js';

/** What is wrong with a value in a rule file. Most follow the path of the value, as `at` puts them. */
export const SETTING_FAULTS = {
  at: message((path: string, fault: string) => ({ en: `${path} ${fault}`, ja: `${path}: ${fault}` })),
  wholeFile: { en: 'the file', ja: 'ファイル全体' },
  missing: { en: 'is missing', ja: '指定が必要です' },
  empty: { en: 'is empty', ja: '値が空です' },
  emptyList: { en: 'is empty; write [] for an empty list', ja: '値が空です。空のリストは [] と書いてください' },
  notList: { en: 'must be a list', ja: 'リストで書いてください' },
  notBoolean: { en: 'must be true or false', ja: 'true か false を指定してください' },
  notMapping: { en: 'must be a mapping of keys to values', ja: '「キー: 値」の形で書いてください' },
  notText: { en: 'must be text; put it in quotes', ja: '文字列が必要です。引用符で囲んでください' },
  notNumber: { en: 'must be number', ja: '数値を指定してください' },
  notInteger: { en: 'must be int', ja: '整数を指定してください' },
  notOfType: message((type: string) => ({ en: `must be ${type}`, ja: `${type} 型の値を指定してください` })),
  notAmong: message((values: string) => ({ en: `must be ${values}`, ja: `${values} を指定してください` })),
  missingAmong: message((values: string) => ({
    en: `is missing, and must be ${values}`,
    ja: `指定が必要です。${values} と書いてください`,
  })),
  or: { en: ' or ', ja: ' か ' },
  tooBig: message((limit: string, inclusive: boolean) => ({
    en: `Too big: expected number to be ${inclusive ? '<=' : '<'}${limit}`,
    ja: `大きすぎます。${limit} ${inclusive ? '以下' : '未満'}にしてください`,
  })),
  tooSmall: message((limit: string, inclusive: boolean) => ({
    en: `Too small: expected number to be ${inclusive ? '>=' : '>'}${limit}`,
    ja: `小さすぎます。${limit} ${inclusive ? '以上に' : 'より大きく'}してください`,
  })),
  misspeltKey: message((key: string, meant: string) => ({
    en: `unknown key "${key}"; did you mean "${meant}"?`,
    ja: `「${key}」というキーはありません。「${meant}」の誤りではありませんか？`,
  })),
  nearKey: message((meant: string) => ({
    en: `unknown key; did you mean "${meant}"?`,
    ja: `不明なキーです。「${meant}」の誤りではありませんか？`,
  })),
  unknownKey: message((keys: string) => ({
    en: `unknown key; the keys here are ${keys}`,
    ja: `不明なキーです。ここに書けるキーは ${keys} です`,
  })),
  afterEdit: message((label: string) => ({ en: `${label} (as it would become)`, ja: `${label}（編集後の内容）` })),
  sharedList: message((label: string) => ({
    en: `${label}: that list is shared through a YAML alias; edit it by hand`,
    ja: `${label}: このリストは YAML のエイリアスで共有されています。ファイルを直接編集してください`,
  })),
  blank: { en: 'must not be blank', ja: '空にはできません' },
  duplicate: { en: 'is a duplicate', ja: '重複しています' },
  tooManyMembers: message((most: number) => ({
    en: `has more than the limit of ${most} members`,
    ja: `メンバーが上限の ${most} 件を超えています`,
  })),
  tooLong: message((most: number) => ({
    en: `is longer than the limit of ${most} characters`,
    ja: `上限の ${most} 文字を超えています`,
  })),
  notPassageId: { en: "is not a passage's id", ja: '文章の ID ではありません' },
  notSecretHash: { en: 'is not the hash of a secret', ja: '認証情報のハッシュ値ではありません' },
  negatedGlob: {
    en: 'must not start with "!". List what is passed over under notes.exclude or check.ignore',
    ja: '「!」で始めることはできません。除外するものは notes.exclude か check.ignore に書いてください',
  },
  globOutsideRoot: {
    en: "must be a path from the project's root, such as docs/minutes",
    ja: 'docs/minutes のように、案件のルートからのパスで書いてください',
  },
  wideGlob: {
    en: 'has full-width punctuation or curly quotes. Type it in ASCII, or ? for one in a real name',
    ja: '全角の記号か引用符が入っています。半角で入力してください。実際の名前に含まれる文字なら ? で代用できます',
  },
  notReviewer: {
    en: 'must be claude, or a base URL with no password in it, such as http://localhost:11434/v1',
    ja: 'claude か、パスワードを含まないベース URL（http://localhost:11434/v1 など）を指定してください',
  },
  straySection: {
    en: 'has a misspelt or misplaced section. `sumikeshi doctor` gives its line',
    ja: 'つづりか位置の誤ったセクションがあります。該当する行は `sumikeshi doctor` で確認できます',
  },
  badPattern: { en: 'is not a valid pattern', ja: '正規表現として正しくありません' },
  notInRe2: message((fault: string) => ({
    en: `${fault}. RE2 has no lookaround and no backreference`,
    ja: `${fault}。RE2 では先読み、後読み、後方参照は使えません`,
  })),
} satisfies Subject;
