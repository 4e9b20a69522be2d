import type { Language } from '../words.js';

// These words go through the final scan with the rest of the page, so the Japanese has no long katakana word.
const ja = {
  kind: '監査報告',
  heading: 'ほかの案件の記録を参照した履歴',
  lead: 'この案件の作業中に、ほかの案件の記録を参照した回数と、その結果です。案件名、検索語、本文は載せていません。',
  period: '期間',
  wholeLog: '記録の全期間',
  range: (first: string, last: string): string => `${first} 〜 ${last}`.trim(),

  summary: '概要',
  uses: '参照',
  passed: '検査を通過',
  withheld: '出力を停止',
  hidden: '伏せた箇所',
  explained:
    '参照した内容は、名前などを伏せ、最終検査を通ったものだけを出力します。検査で止めたものと途中で失敗したものは、何も出力せず「停止」に数えます。',
  searches: '検索と資料の作成',
  reads: '検索結果の全文の閲覧',
  listed: '辞書にある名前の墨消し',
  detected: '自動で検出した名前や識別子の墨消し',
  sourceErrors: '一部の案件を読めなかった参照',
  withoutNer: '辞書にない名前を検査できなかった参照',
  reviewed: (percent: number): string =>
    `作成時点で、ほかの案件の記録の ${percent}% は、言語モデルか人が読んで伏せる語を確認済みです。`,
  nothing: 'この期間に参照の記録はありません。',

  overTime: '推移',
  units: { day: '日', month: '月', quarter: '四半期', year: '年' },
  passedShort: '通過',
  withheldShort: '停止',

  seals: '記録の封印',
  states: {
    none: ['封印はありません', '記録が後から書き換えられたり消されたりしていないかは、確認できません。'],
    intact: ['封印に異常はありません', '封印した行はすべて、書いたときの内容と順序のまま残っています。'],
    accepted: [
      '過去に異常がありました',
      '記録の管理者が下記の日に確認済みです。そのほかの封印した行に異常はありません。',
    ],
    unchecked: [
      '封印を確認できません',
      '封印の一部または全部について、使った鍵がこの端末にありません。異常があるとも、ないとも言えません。',
    ],
    broken: [
      '封印に異常があります',
      '封印した後で、記録か封印が書き換え、削除、または並べ替えられています。この報告の数字は実際と異なるおそれがあります。',
    ],
  },
  sealsScope: '以下は、期間を問わず記録全体の行数です。',
  sealed: '封印どおりの行',
  unsealed: '封印のない行',
  unchecked: '封印を確認できない行',
  faulty: '封印と合わない行、失われた行',
  damaged: '破損していて集計できない行',
  acceptedFaulty: (day: string): string => `${day} に確認済みの、封印と合わない行や失われた行`,
  acceptedUnchecked: (day: string): string => `${day} に確認済みの、封印を確認できない行`,

  limits: '封印で証明できないこと',
  cannotProve: [
    '鍵は記録の管理者が持っています。封印は事故や不用意な編集を見つけるもので、鍵を持つ人が記録を作り直した場合は分かりません。',
    '封印のない行（封印を始める前の行や、ほかの手段で書いた行）も集計に含みますが、その変更、追加、削除は分かりません。',
    'この仕組みを通さずに行った参照は、記録に残りません。',
    '検査の通過は、隠すべき名前が一つも残っていないことの保証ではありません。',
    '日付は端末の時計によるもので、協定世界時（UTC）です。この報告そのものに署名はありません。',
  ],
  unanchored: '最新の封印の控えがこの端末にないため、末尾の行が封印ごと消された場合は分かりません。',
};

export type AuditWords = typeof ja;

const en: AuditWords = {
  kind: 'Audit report',
  heading: 'Use of notes from other projects',
  lead: 'How often notes from other projects were consulted during work on this one, and with what outcome. It shows no project, query or text.',
  period: 'Period',
  wholeLog: 'the whole log',
  range: (first, last) => (first === '' ? `up to ${last}` : last === '' ? `from ${first}` : `${first} to ${last}`),

  summary: 'Summary',
  uses: 'Requests',
  passed: 'Passed the scan',
  withheld: 'Withheld',
  hidden: 'Items hidden',
  explained:
    'Names and identifiers are hidden, and the output is shown only if it then passes a final scan. A request that the scan blocked, or that failed, showed nothing and counts as withheld.',
  searches: 'Searches and pages',
  reads: 'Results read in full',
  listed: 'Listed names hidden',
  detected: 'Detected names and identifiers hidden',
  sourceErrors: 'Requests in which a project could not be read',
  withoutNer: 'Requests in which unlisted names were not checked',
  reviewed: (percent) =>
    `As of today, a language model or a person has reviewed ${percent}% of the other projects' notes for words to hide.`,
  nothing: 'No request is recorded in this period.',

  overTime: 'Over time',
  units: { day: 'Day', month: 'Month', quarter: 'Quarter', year: 'Year' },
  passedShort: 'Passed',
  withheldShort: 'Withheld',

  seals: 'Seals',
  states: {
    none: ['The log is not sealed', 'Nothing shows whether a line was edited or removed after it was written.'],
    intact: ['The seals are intact', 'Every sealed line is still there, unchanged and in the order it was written.'],
    accepted: [
      'The seals had faults in the past',
      'The keeper of the log accepted them on the days below. All other sealed lines are intact.',
    ],
    unchecked: [
      'The seals cannot be checked',
      'The key that made some or all of them is not on this machine. That shows neither that the log is sound nor that it is not.',
    ],
    broken: [
      'The seals are broken',
      'Lines or their seals were edited, removed or reordered after sealing. The figures in this report may be wrong.',
    ],
  },
  sealsScope: 'These figures are for the whole log, whatever the period.',
  sealed: 'Lines that match their seals',
  unsealed: 'Lines without a seal',
  unchecked: 'Lines whose seals cannot be checked',
  faulty: 'Lines lost or changed',
  damaged: 'Damaged lines, which are not counted',
  acceptedFaulty: (day) => `Lines lost or changed, accepted on ${day}`,
  acceptedUnchecked: (day) => `Lines that could not be checked, accepted on ${day}`,

  limits: 'What seals cannot prove',
  cannotProve: [
    'The keeper of the log holds the key. Seals reveal accidents and casual edits, not a log that the holder of the key has made anew.',
    'Lines without a seal, written before sealing began or by other tools, are counted. Nothing shows whether one was edited, added or removed.',
    'Notes that were read without this tool leave no line.',
    'Passing the scan does not guarantee that every name was hidden.',
    "Days are in UTC, by the machine's own clock. This page itself is not signed.",
  ],
  unanchored:
    'This machine has no copy of the newest seal, so the last lines could have been removed together with their seals.',
};

export const AUDIT_WORDS: Readonly<Record<Language, AuditWords>> = { ja, en };
