import { message, type Subject } from '../../message.js';

/** The audit log, its seals and keys, and the folder that holds it. */
export const AUDIT_FAULTS = {
  invalidEntry: message((problem: string) => ({
    en: `invalid audit entry: ${problem}`,
    ja: `監査ログに書く内容が正しくありません: ${problem}`,
  })),
  keyUnusable: message((use: string, cause: string) => ({
    en: `the key for ${use} cannot be used (${cause})`,
    ja: `${use} の鍵を使えません（${cause}）`,
  })),
  keyMalformed: { en: 'its file is not 64 hexadecimal digits', ja: 'ファイルの内容が 16 進数 64 桁ではありません' },
  notJson: {
    en: 'it is not JSON, and may have been cut short',
    ja: 'JSON ではありません。途中で切れている可能性があります',
  },
  log: { en: 'the audit log', ja: '監査ログ' },
  badField: message((field: string) => ({
    en: `${field} is missing or wrong`,
    ja: `${field} がないか、正しくありません`,
  })),
  unknownKey: { en: 'it has a key that the format does not', ja: 'この形式にないキーがあります' },
  notObject: { en: 'it is not an object', ja: 'オブジェクトではありません' },
  betweenProblems: { en: '; ', ja: '。' },
  unreadable: message((file: string) => ({ en: `${file} cannot be read`, ja: `${file}を読み込めません` })),
  logUnwritable: { en: 'the audit log cannot be written', ja: '監査ログに書き込めません' },
  sealUnwritable: { en: 'the audit log or its seal cannot be written', ja: '監査ログかその封印に書き込めません' },
  anchor: { en: "the anchor of the audit log's seals", ja: '監査ログの封印のアンカー' },
  seals: { en: "the audit log's seals", ja: '監査ログの封印' },
  index: { en: 'the index', ja: '索引' },
  notPrivate: message((folder: string, cause: string) => ({
    en: `nothing is written under ${folder}/, since ${cause}`,
    ja: `${folder}/ には何も書き込みません: ${cause}`,
  })),
  ignoreUnreadable: message((cause: string) => ({
    en: `its .gitignore cannot be read (${cause})`,
    ja: `その中の .gitignore を読み込めません（${cause}）`,
  })),
  ignoreUnwritable: message((cause: string) => ({
    en: `its .gitignore cannot be written (${cause})`,
    ja: `その中の .gitignore に書き込めません（${cause}）`,
  })),
  seeDoctor: message((fault: string) => ({
    en: `${fault}. Run \`sumikeshi doctor\`.`,
    ja: `${fault}。\`sumikeshi doctor\` を実行してください。`,
  })),
  logTracked: {
    en: 'git tracks the audit log. Take it out with `git rm --cached`.',
    ja: '監査ログが Git の管理下にあります。`git rm --cached` で外してください。',
  },
  linkNotIgnored: {
    en: 'git does not ignore the folder that audit/ links to',
    ja: 'audit/ のリンク先のフォルダが Git の対象から外れていません',
  },
} satisfies Subject;
