import { message, type Subject } from '../../message.js';

/** A page's template, and the data for it. */
export const TEMPLATE_FAULTS = {
  builtIn: message((path: string) => ({ en: `the built-in template ${path}`, ja: `組み込みのテンプレート ${path}` })),
  noBuiltIn: message((names: string) => ({
    en: `template not found. The built-in pages are ${names}.`,
    ja: `テンプレートが見つかりません。組み込みのページは ${names} です。`,
  })),
  linkOutside: {
    en: 'template not found: it is a link out of the project',
    ja: 'テンプレートが見つかりません: 案件の外へのリンクです',
  },
  names: message((builtIn: string, folder: string) => ({
    en: `${builtIn}, or the NAME of ${folder}/NAME.html.template`,
    ja: `${builtIn}、または ${folder}/NAME.html.template の NAME`,
  })),
  notName: message((names: string) => ({
    en: `template not found. Give a name, not a path: ${names}.`,
    ja: `テンプレートが見つかりません。パスではなく名前を指定してください: ${names}`,
  })),
  notFound: message((template: string, names: string) => ({
    en: `template not found: ${template}. Give the path of a file, or a name: ${names}.`,
    ja: `テンプレートが見つかりません: ${template}。ファイルのパスか、次の名前を指定してください: ${names}`,
  })),
  unclosedTag: { en: 'a tag is not closed', ja: 'タグが閉じていません' },
  section: message((name: string) => ({ en: `the section "${name}"`, ja: `セクション「${name}」` })),
  someSection: { en: 'a section', ja: 'セクション' },
  unopened: message((section: string) => ({
    en: `${section} is closed here but was never opened`,
    ja: `${section}がここで閉じられていますが、開始タグがありません`,
  })),
  unclosed: message((section: string) => ({
    en: `${section} should have been closed by here`,
    ja: `${section}が、ここまでに閉じられていません`,
  })),
  badDelimiters: {
    en: 'a delimiter change needs two delimiters, as in {{=<% %>=}}',
    ja: '区切り記号を変えるには、{{=<% %>=}} のように 2 つ指定してください',
  },
  unescaped: {
    en: 'unescaped values ({{{x}}} and {{&x}}) are refused; write {{x}}',
    ja: 'エスケープしない値（{{{x}}} と {{&x}}）は使えません。{{x}} と書いてください',
  },
  partial: { en: 'partials ({{>x}}) are not supported', ja: 'パーシャル（{{>x}}）には対応していません' },
  tooDeep: message((most: number) => ({
    en: `sections are nested more than ${most} deep`,
    ja: `セクションの入れ子が ${most} 段を超えています`,
  })),
  empty: { en: 'the template is empty', ja: 'テンプレートが空です' },
  nul: { en: 'a NUL character is not HTML', ja: 'HTML に NUL 文字は使えません' },
  invalid: { en: 'is not valid', ja: '値が正しくありません' },
  notObject: { en: 'must be an object', ja: 'オブジェクトを指定してください' },
  notText: { en: 'must be text', ja: '文字列を指定してください' },
  betweenProblems: { en: '; ', ja: '。' },
  data: { en: 'the data', ja: 'データ全体' },
  more: message((count: number) => ({ en: `and ${count} more`, ja: `ほか ${count} 件` })),
  misfit: message((page: string, problems: string) => ({
    en: `the data does not fit the ${page} page: ${problems}`,
    ja: `データが ${page} ページの形式に合いません: ${problems}`,
  })),
} satisfies Subject;
