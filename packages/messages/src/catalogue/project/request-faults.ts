import { message, type Subject } from '../../message.js';

/** A search, a read or a report that was asked for wrongly. */
export const REQUEST_FAULTS = {
  noResult: {
    en: `no result has this id. Its section may have been moved or rewritten, and another member's result needs the group that found it. Search again for a new id.`,
    ja: 'この ID の結果はありません。節が移動されたか、書き換えられた可能性があります。ほかのメンバーの結果を読むには、検索したときのグループの指定も必要です。もう一度検索して、新しい ID を使ってください。',
  },
  pastLastPage: message((last: number) => ({
    en: `the text ends on page ${last}`,
    ja: `本文は ${last} ページまでです`,
  })),
  badPage: { en: 'the page must be a whole number from 1', ja: 'ページには 1 以上の整数を指定してください' },
  emptyQuery: { en: 'the query is empty', ja: '検索語が空です' },
  badAlso: { en: 'also must be a list of other wordings', ja: 'also には言い換えのリストを指定してください' },
  limitOutOfRange: message((most: number) => ({
    en: `the limit must be a whole number from 1 to ${most}`,
    ja: `件数には 1 から ${most} までの整数を指定してください`,
  })),
  badKind: message((kinds: string) => ({
    en: `the kind must be one of ${kinds}`,
    ja: `種類には ${kinds} のどれかを指定してください`,
  })),
  badFrom: { en: 'from must be one label', ja: 'from にはラベルを 1 つ指定してください' },
  badColumns: { en: 'columns must be a number from 1', ja: 'columns には 1 以上の数値を指定してください' },
  badSource: message((sources: string) => ({
    en: `the source must be ${sources}`,
    ja: `読み込み元には ${sources} を指定してください`,
  })),
  badDates: {
    en: 'since and until must be dates such as 2026-04-01',
    ja: 'since と until には 2026-04-01 のような日付を指定してください',
  },
  datesReversed: { en: 'since must not be later than until', ja: 'since に until より後の日付は指定できません' },
  badLimit: { en: 'the limit must be a whole number from 1', ja: '件数には 1 以上の整数を指定してください' },
  queryTooLong: message((most: number) => ({
    en: `the query is longer than the limit of ${most} characters`,
    ja: `検索語が上限の ${most} 文字を超えています`,
  })),
  wordLeftOut: {
    en: 'a word after a minus sign leaves out what has it. To search for a flag, put it in double quotes.',
    ja: 'マイナス記号の付いた語は、それを含む結果を除外します。オプション名などを検索するには、二重引用符で囲んでください。',
  },
  dotForThisProject: { en: '. for this project', ja: '.（この案件）' },
  unknownLabel: message((labels: string) => ({
    en: `from must be the label of a project that is searched: ${labels}`,
    ja: `from には、検索する案件のラベルを指定してください: ${labels}`,
  })),
  dataTooDeep: message((most: number) => ({
    en: `the data is nested more deeply than the limit of ${most} levels`,
    ja: `データの入れ子が上限の ${most} 段を超えています`,
  })),
  notCleared: {
    en: 'this output was copied or changed after it was cleared, so it is not shown',
    ja: '検査の後にコピーまたは変更された出力のため、表示しません',
  },
  noPage: { en: 'this output has no page', ja: 'この出力にはページがありません' },
} satisfies Subject;
