import { message, type Subject } from '../../message.js';

/** Reading a repository. */
export const GIT_FAULTS = {
  notRange: {
    en: 'that is no range of commits in this repository. Give one such as origin/main..HEAD.',
    ja: 'このリポジトリのコミットの範囲ではありません。origin/main..HEAD のように指定してください。',
  },
  shallow: message((fault: string) => ({
    en: `${fault} This clone is shallow.`,
    ja: `${fault}このクローンは履歴の一部しか持っていません（shallow clone）。`,
  })),
  otherOwner: {
    en: 'it belongs to another user; see safe.directory',
    ja: '所有者が別のユーザーです。safe.directory を確認してください',
  },
  partialClone: {
    en: 'this partial clone lacks part of it, and nothing is fetched; use a full clone',
    ja: '部分クローンのため一部が手元になく、取得もしません。完全なクローンを使ってください',
  },
  failed: { en: 'git failed', ja: 'git が失敗しました' },
  unreadable: message((cause: string) => ({
    en: `the repository cannot be read (${cause})`,
    ja: `リポジトリを読み込めません（${cause}）`,
  })),
  missing: { en: 'git is not on PATH', ja: 'git が PATH にありません' },
  timedOut: { en: 'git did not answer in time', ja: 'git が時間内に応答しませんでした' },
} satisfies Subject;
