import { message, type Subject } from '../../message.js';

/** Faults in the YAML or JSON of a file. None quotes the file, whose lines hold names. */
export const SYNTAX_FAULTS = {
  codeFence: { en: ' (this line is a Markdown code fence)', ja: '（この行は Markdown のコードフェンスです）' },
  noBreakSpace: { en: ' (this line has a no-break space)', ja: '（この行にはノーブレークスペースがあります）' },
  wideIndent: {
    en: ' (this line is indented with a full-width space)',
    ja: '（この行は全角スペースで字下げされています）',
  },
  wideColon: { en: ' (this line has a full-width colon)', ja: '（この行のコロンが全角です）' },
  wideSpaceAfterColon: {
    en: ' (this line has a full-width space after its colon)',
    ja: '（この行はコロンの後が全角スペースです）',
  },
  wideComment: {
    en: ' (this line has a full-width space or # at its comment)',
    ja: '（この行はコメントの前のスペースか # が全角です）',
  },
  wideBrackets: { en: ' (this line has full-width brackets or commas)', ja: '（この行のかっこかカンマが全角です）' },
  wideDash: {
    en: ' (a list item here has a full-width dash or space)',
    ja: '（リストの項目のハイフンかスペースが全角です）',
  },
  at: message((label: string, line: number, column: number, cause: string, hint: string) => ({
    en: `${label}:${line}:${column}: ${cause}${hint}`,
    ja: `${label}:${line}:${column}: ${cause}${hint}`,
  })),
  more: message((label: string, count: number) => ({
    en: `${label}: and ${count} more`,
    ja: `${label}: ほか ${count} 件`,
  })),
  otherYaml: message((code: string) => ({ en: `${code}`, ja: `この位置の書き方を確認してください（${code}）` })),
  badAlias: {
    en: 'a value that starts with "*" or "&" needs quotes',
    ja: '「*」や「&」で始まる値は引用符で囲んでください',
  },
  badEscape: {
    en: 'a backslash in double quotes starts an escape; use single quotes',
    ja: '二重引用符の中ではバックスラッシュがエスケープになります。一重引用符を使ってください',
  },
  badIndent: {
    en: 'the indentation is wrong, or a bracket is not closed',
    ja: '字下げが誤っているか、かっこが閉じていません',
  },
  badStart: { en: 'a value that starts with a symbol needs quotes', ja: '記号で始まる値は引用符で囲んでください' },
  blockAsKey: {
    en: 'the indentation is wrong, or a value with ": " in it needs quotes',
    ja: '字下げが誤っているか、「: 」を含む値に引用符がありません',
  },
  missingSign: {
    en: 'a closing quote, comma, colon or "-" is missing',
    ja: '閉じる引用符、カンマ、コロン、「-」のどれかが足りません',
  },
  keyWithoutColon: { en: 'a key needs a colon and a space after it', ja: 'キーの後にはコロンとスペースが必要です' },
  tabIndent: { en: 'indent with spaces, not tabs', ja: '字下げにはタブではなくスペースを使ってください' },
  badTag: { en: 'a value that starts with "!" needs quotes', ja: '「!」で始まる値は引用符で囲んでください' },
  unexpected: {
    en: 'this does not belong here; check the indentation, and put a value with symbols in quotes',
    ja: 'この位置には書けません。字下げを確認し、記号を含む値は引用符で囲んでください',
  },
  tooDeep: message((most: number) => ({
    en: `it is nested more deeply than the limit of ${most} levels`,
    ja: `入れ子が上限の ${most} 段を超えています`,
  })),
  invalidYaml: message((cause: string) => ({
    en: `not valid YAML: ${cause}`,
    ja: `YAML として正しくありません: ${cause}`,
  })),
  secondDocument: {
    en: 'not valid YAML: a second document starts here, and only one is allowed',
    ja: 'YAML として正しくありません: ここから 2 つ目のドキュメントが始まっています。書けるのは 1 つだけです',
  },
  repeatedKey: { en: 'this key is given twice', ja: 'このキーが 2 回書かれています' },
  noAnchor: {
    en: 'no anchor has this name; text that starts with "*" needs quotes',
    ja: 'この名前のアンカーはありません。「*」で始まる文字列は引用符で囲んでください',
  },
  aliasInAnchor: { en: 'this alias is inside its own anchor', ja: 'このエイリアスは、参照先のアンカーの中にあります' },
  tooManyAliases: message((most: number) => ({
    en: `there are more aliases than the limit of ${most}`,
    ja: `エイリアスが上限の ${most} 個を超えています`,
  })),
  aliasesTooLong: message((most: number) => ({
    en: `the aliases repeat more than the limit of ${most} characters`,
    ja: `エイリアスで繰り返される内容が上限の ${most} 文字を超えています`,
  })),
  badMerge: { en: '"<<" can merge only a mapping', ja: '「<<」でマージできるのはマッピングだけです' },
  invalidJson: message((label: string, line: number) => ({
    en: `${label}:${line}: invalid JSON`,
    ja: `${label}:${line}: JSON として正しくありません`,
  })),
  invalidJsonAt: message((label: string, line: number, column: number, cause: string) => ({
    en: `${label}:${line}:${column}: invalid JSON (${cause})`,
    ja: `${label}:${line}:${column}: JSON として正しくありません（${cause}）`,
  })),
} satisfies Subject;
