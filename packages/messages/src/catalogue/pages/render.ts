import { message, type Subject } from '../../message.js';

/** Turning data into a page. */
export const RENDER = {
  groupOrAudit: {
    en: 'give a group or the facts of an audit line, not both',
    ja: 'グループと監査ログの行の内容は、どちらか一方だけを指定してください',
  },
  namesNotLearnt: message((cause: string) => ({
    en: `${cause} The names in the members' records were not learnt.`,
    ja: `${cause} メンバーの記録にある名前は調べられませんでした。`,
  })),
  folderNotFound: message((member: string) => ({
    en: `${member}: its folder was not found, so its own dictionary and notes were not used`,
    ja: `${member}: フォルダーが見つからないため、その辞書とメモは使っていません`,
  })),
  auditNeedsBoth: {
    en: 'an audit line needs both --audit-group and --audit-query-hash',
    ja: '監査ログの行を書くには、--audit-group と --audit-query-hash の両方が必要です',
  },
  queryNeedsGroup: {
    en: '--query needs --cross-project-group',
    ja: '--query は --cross-project-group と一緒に使ってください',
  },
  notRedacted: {
    en: 'the page is not redacted: --client-dict needs --with-redaction',
    ja: 'このページは墨消ししていません。--client-dict は --with-redaction と一緒に使ってください',
  },
} satisfies Subject;
