import { message, plural, type Subject } from '../../message.js';

/** The words around the results of `search` and `show` on a terminal, and what `index` prints. */
export const RESULTS_TEXT = {
  inGroup: message((count: number, query: string) => ({
    en: `${plural(count, 'result')} for "${query}" in the group`,
    ja: `グループ内の「${query}」の検索結果: ${count} 件`,
  })),
  inProject: message((count: number, query: string) => ({
    en: `${plural(count, 'result')} for "${query}" in this project`,
    ja: `この案件の「${query}」の検索結果: ${count} 件`,
  })),
  superseded: { en: '(superseded)', ja: '（置き換え済み）' },
  noHeading: { en: '(no heading)', ja: '（見出しなし）' },
  reviewed: { en: 'reviewed', ja: 'レビュー済み' },
  notReviewed: { en: 'not reviewed', ja: '未レビュー' },
  id: message((id: string) => ({ en: `id ${id}`, ja: `ID ${id}` })),
  under: message((headings: string) => ({ en: `under ${headings}`, ja: `見出し: ${headings}` })),
  unlistedUnchecked: { en: 'Unlisted names were not checked.', ja: '辞書にない名前は検査していません。' },
  nothingMatched: { en: 'Nothing matched. Try:', ja: '該当するものがありません。次を試してください。' },
  partlyMatched: {
    en: 'These match only part of the query. Try:',
    ja: '検索語の一部にしか該当していません。次を試してください。',
  },
  tryOtherWords: {
    en: '- fewer or other words, or add another wording with --also',
    ja: '- 語を減らすか変える。--also で言い換えも追加できます',
  },
  tryNoNames: {
    en: "- what was decided, not for whom: other projects' names are not searchable",
    ja: '- 相手の名前ではなく、決めた内容で探す。ほかの案件の名前では検索できません',
  },
  tryGroup: { en: '- your other projects, with -g GROUP', ja: '- -g GROUP で、ほかの案件も検索する' },
  tryDoctor: {
    en: '- `sumikeshi doctor`, which counts the files that are not read',
    ja: '- `sumikeshi doctor` で、読まれていないファイルの数を確かめる',
  },
  undatedLeftOut: {
    en: '--since and --until leave out the notes that have no date.',
    ja: '--since や --until を指定すると、日付のないメモは対象外になります。',
  },
  readInFull: message((command: string) => ({ en: `Read one in full: ${command}`, ja: `全文を読む: ${command}` })),

  indexed: message((notes: number, projects: number) => ({
    en: `Indexed ${plural(notes, 'note')} in ${plural(projects, 'project')}.`,
    ja: `案件 ${projects} 件、メモ ${notes} 件の索引を作りました。`,
  })),
  notIndexed: message((projects: number) => ({
    en: `${plural(projects, 'project')} could not be read.`,
    ja: `読み込めなかった案件が ${projects} 件あります。`,
  })),
  serverIndexes: {
    en: 'The source is harness-mem, which keeps its own index. Notes in folders on this machine are indexed only for the names in them.',
    ja: '読み込み元の harness-mem は、独自の索引を持っています。このマシンのフォルダにあるメモは、名前を調べるためだけに索引を作ります。',
  },
} satisfies Subject;
