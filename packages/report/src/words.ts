/** The language of a page's fixed words. */
export type Language = 'ja' | 'en';

// These words go through the final scan with the rest of the page. So the Japanese has no long katakana word, and
// both languages avoid what is also somebody's name: a client called 関 would block every page that said 関連.
const ja = {
  searchReport: '検索結果',
  project: '案件',
  searched: '検索範囲',
  severalProjects: '複数の案件',
  found: '該当',
  generated: '作成',
  current: 'この案件',
  nothingFound: '該当する記録はありません。',
  weakMatch: 'よく合う記録はありません。以下は一部だけが合うものです。',
  superseded: '廃止済み',
  warnings: 'ご注意',
  unchecked: '辞書にない名前は検査していません。人名や社名が残っているおそれがあります。',

  planBrief: '計画の概要',
  understanding: '依頼の理解',
  options: '選択肢',
  pros: '利点',
  cons: '難点',
  risks: 'リスク',
  mitigation: '対策',
  criteria: '完了の条件',
  verification: '確認方法',
  confidence: '確度',
  decisions: '参考にした決定',
  pastPlans: '過去の類似例',
  tdd: 'テスト先行',
  tddStates: { yes: 'する', no: 'しない' },
  severities: { info: '参考', warn: '注意', critical: '重大' },
  outcomes: { done: '完了', started: '作業中', waiting: '未着手', skipped: '見送り', unknown: '不明' },

  legend: '墨消しの見方',
  markers: {
    Client: '取引先',
    Person: '人物',
    Domain: 'ドメイン',
    Project: 'ほかの案件',
    Entity: '辞書にない名前',
    REDACTED: '連絡先、識別子、料金、秘密の値',
    custom: '辞書にある名前',
  },
};

export type Words = typeof ja;

const en: Words = {
  searchReport: 'Search results',
  project: 'Project',
  searched: 'Searched',
  severalProjects: 'several projects',
  found: 'Found',
  generated: 'Created',
  current: 'this project',
  nothingFound: 'Nothing was found.',
  weakMatch: 'Nothing matches well. These match only in part.',
  superseded: 'superseded',
  warnings: 'Warnings',
  unchecked: 'Unlisted names were not checked. Names of people and companies may remain.',

  planBrief: 'Plan brief',
  understanding: 'The request as understood',
  options: 'Options',
  pros: 'Pros',
  cons: 'Cons',
  risks: 'Risks',
  mitigation: 'Mitigation',
  criteria: 'Acceptance criteria',
  verification: 'Verified by',
  confidence: 'Confidence',
  decisions: 'Related decisions',
  pastPlans: 'Similar past plans',
  tdd: 'Tests first',
  tddStates: { yes: 'yes', no: 'no' },
  severities: { info: 'minor', warn: 'caution', critical: 'critical' },
  outcomes: { done: 'done', started: 'started', waiting: 'to do', skipped: 'skipped', unknown: 'unknown' },

  legend: 'What is hidden',
  markers: {
    Client: 'a client',
    Person: 'a person',
    Domain: 'a domain',
    Project: 'another project',
    Entity: 'an unlisted name',
    REDACTED: 'contact details, an identifier, a price or a secret',
    custom: 'a listed name',
  },
};

export const WORDS: Readonly<Record<Language, Words>> = { ja, en };
