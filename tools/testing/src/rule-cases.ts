// The cases of each rule that several layers share. Every layer that applies a rule runs its whole table.

export const PRIVATE_TAG_CASES = {
  /** Each is an opening tag and a closing one. */
  blocks: [
    ['<private>', '</private>'],
    ['<PRIVATE>', '</Private>'],
    ['<private reason="契約">', '</private >'],
    ['<private\n  until="2027"\n>', '</private\r\n>'],
    ['< private >', '< / private >'],
    ['< private reason="x">', '</ private>'],
    ['< private 理由=契約>', '< /private reason="x">'],
    ['< private/>', '<\\/private>'],
    ['＜ｐｒｉｖａｔｅ＞', '＜／ｐｒｉｖａｔｅ＞'],
    ['&lt;private&gt;', '&lt;/private&gt;'],
    ['&amp;lt;private&amp;gt;', '&#60;&#x2f;private&#62;'],
    ['%3Cprivate%3E', '%3C%2Fprivate%3E'],
    ['\\u003cprivate\\u003e', '\\u003c\\/private\\u003e'],
    ['<pri\u200bvate>', '</pri\u00advate>'],
    ['<private\\>', '</private\\>'],
    ['<\x1b[01;31m\x1b[Kprivate\x1b[m\x1b[K>', '</\\033[31mprivate\\033[0m>'],
  ],
  /** Tags whose `>` is missing. */
  unfinished: ['<private', '<private reason="x', '< private reason="x', '</private', '< /private'],
  notTags: [
    'private な話',
    '<private-key> と <privateKey>',
    'public < private の順\n> 引用',
    'ＡＢＣ &amp; ｶﾞ %20\r\n',
  ],
} as const;

export const LEGAL_FORM_CASES = {
  /** These stand before or after a name. */
  japanese: `株式会社 有限会社 合同会社 合資会社 合名会社 相互会社 一般社団法人 公益財団法人 医療法人社団 社会医療法人
    有限責任事業組合 有限責任監査法人 学校法人 宗教法人 社会福祉法人 地方独立行政法人 公立大学法人 認定NPO法人
    特定非営利活動法人 税理士法人 社会保険労務士法人 (株) （株） ㈱ ㍿ (有) (同) (資) (名) (社) (財) (医) (学) (福) (宗) (独)
    (一社) (一財) (公社) (公財) (特非) （特非）`.split(/\s+/),
  /** These stand after a name in Latin letters. */
  latin: ['Inc', 'INC', 'Corp', 'Corporation', 'Ltd', 'Co., Ltd', 'Pte. Ltd', 'LLC', 'L.L.C', 'LLP', 'GmbH', 'K.K'],
} as const;

/** None of these is a word. */
export const KATAKANA_CASES = {
  long: ['ヌゾポギヘ', 'ヌゾーポギ', 'ﾇｿﾞﾎﾟｷﾞﾍ', 'ヌゾポギヘ'.normalize('NFD'), 'ヌゾ\u200bポギヘ', 'ヌゾポギヘヴァ'],
  short: ['ヌゾポギ', 'ﾇｿﾞﾎﾟｷﾞ', 'ヌゾポギ'.normalize('NFD'), 'ヌゾポ・ギヘヴ'],
} as const;
