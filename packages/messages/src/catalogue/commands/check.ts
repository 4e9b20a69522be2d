import { message, plural, type Subject } from '../../message.js';

/** What `check` finds, what it cannot read, and what to do about each. */
export const CHECK_TEXT = {
  removeOrExcuse: message((excuse: string) => ({
    en: `Remove it, or put ${excuse} in a comment on its line.`,
    ja: `削除するか、その行のコメントに ${excuse} と書いてください。`,
  })),
  renameFile: {
    en: 'Rename the file or its folder, or list it under check.ignore.',
    ja: 'ファイルかフォルダの名前を変えるか、check.ignore に追加してください。',
  },
  reword: { en: 'Reword the message.', ja: 'メッセージを書き直してください。' },
  setUser: {
    en: "Set git's user.name and user.email for this repository.",
    ja: 'このリポジトリ用に、git の user.name と user.email を設定してください。',
  },
  renameRef: { en: 'Rename the branch or tag.', ja: 'ブランチかタグの名前を変えてください。' },
  setUserAndRetag: {
    en: "Set git's user.name and user.email for this repository, and make the tag again.",
    ja: 'このリポジトリ用に git の user.name と user.email を設定し、タグを作り直してください。',
  },
  removeWithin: {
    en: 'Remove it there and save the file again.',
    ja: 'その箇所から削除して、ファイルを保存し直してください。',
  },
  retag: { en: 'Make the tag again with another message.', ja: 'メッセージを変えて、タグを作り直してください。' },
  rewrite: {
    en: 'A later commit does not take it out of the history: amend or rebase this one.',
    ja: '後のコミットで消しても履歴には残ります。このコミットを amend か rebase で直してください。',
  },
  ifOwnName: {
    en: "If it is this project's own client or person, run `sumikeshi dict add NAME --own`.",
    ja: 'この案件の顧客か関係者の名前なら、`sumikeshi dict add NAME --own` を実行してください。',
  },
  ifOwnMember: {
    en: "If that project is this client's too, run `sumikeshi dict add NAME --own`.",
    ja: 'その案件も同じ顧客のものなら、`sumikeshi dict add NAME --own` を実行してください。',
  },
  ifOwnPart: {
    en: "If it is this project's own client, run `sumikeshi dict add NAME --own`; if it is no one's name, run `sumikeshi allow WORD`.",
    ja: 'この案件の顧客の名前なら `sumikeshi dict add NAME --own` を、名前でなければ `sumikeshi allow WORD` を実行してください。',
  },
  ifOwnReviewed: {
    en: "If it is this project's too, or no one's name, run `sumikeshi allow WORD`.",
    ja: 'この案件でも使う語か、名前でない語なら、`sumikeshi allow WORD` を実行してください。',
  },
  untrack: {
    en: 'Add it to .git/info/exclude, and run `git rm --cached` on it if it is tracked.',
    ja: '.git/info/exclude に追加し、git の管理下にあれば `git rm --cached` で外してください。',
  },
  ruleFile: message((untrack: string) => ({
    en: `This rule file names other clients. ${untrack} Or keep it in ~/.claude/rules/ instead.`,
    ja: `この設定ファイルには、ほかの顧客の名前が入っています。${untrack}~/.claude/rules/ に移してもかまいません。`,
  })),
  reviewFile: message((untrack: string) => ({
    en: `This review lists names. ${untrack}`,
    ja: `このレビューには名前が入っています。${untrack}`,
  })),
  policyFile: message((file: string) => ({
    en: `This rule file names another client. Move that setting to ~/.claude/rules/${file}, or keep the file out of git.`,
    ja: `この設定ファイルには、ほかの顧客の名前が入っています。その設定を ~/.claude/rules/${file} に移すか、ファイルを git から除外してください。`,
  })),
  auditLog: message((untrack: string) => ({
    en: `The audit log names your other projects. ${untrack}`,
    ja: `監査ログには、ほかの案件の名前が入っています。${untrack}`,
  })),

  commit: message((hash: string) => ({ en: `commit ${hash}`, ja: `コミット ${hash}` })),
  message: { en: 'message', ja: 'メッセージ' },
  author: { en: 'author', ja: '作者' },
  committer: { en: 'committer', ja: 'コミッター' },
  tagger: { en: 'tagger', ja: 'タグの作成者' },
  inPath: { en: 'in the path', ja: '（パスの中）' },
  inName: { en: 'in the name', ja: '（名前の中）' },
  within: message((place: string) => ({ en: `in ${place}`, ja: `（${place}）` })),

  theMessage: { en: 'the message', ja: 'メッセージ' },
  files: message((count: number) => ({ en: plural(count, 'file'), ja: `ファイル ${count} 件` })),
  refs: message((count: number) => ({
    en: plural(count, 'branch or tag', 'branches and tags'),
    ja: `ブランチとタグ ${count} 件`,
  })),
  commits: message((count: number) => ({ en: plural(count, 'commit'), ja: `コミット ${count} 件` })),
  historyAndFiles: message((history: string, files: string) => ({
    en: `${history} and ${files}`,
    ja: `${history}、${files}`,
  })),
  checked: message((scope: string, names: number, findings: number) => ({
    en: `Checked ${scope} for ${plural(names, 'name')}: ${plural(findings, 'finding')}.`,
    ja: `${scope}を、登録済みの名前 ${names} 件と照合しました。検出は ${findings} 件です。`,
  })),
  binary: message((count: number) => ({ en: plural(count, 'binary file'), ja: `バイナリファイル ${count} 件` })),
  ignored: message((count: number) => ({
    en: `${plural(count, 'file')} under check.ignore`,
    ja: `check.ignore のファイル ${count} 件`,
  })),
  absent: message((count: number) => ({ en: plural(count, 'absent file'), ja: `存在しないファイル ${count} 件` })),
  repositories: message((count: number) => ({
    en: plural(count, 'other repository', 'other repositories'),
    ja: `ほかのリポジトリ ${count} 件`,
  })),
  skipped: message((what: string) => ({ en: `Skipped ${what}.`, ja: `${what}は調べていません。` })),
  unread: message((count: number) => ({
    en: `${plural(count, 'file')} could not be read.`,
    ja: `読み込めなかったファイルが ${count} 件あります。`,
  })),
  showNames: {
    en: 'The names show on a terminal, or with --show.',
    ja: '名前は、ターミナルで実行するか --show を付けると表示されます。',
  },
} satisfies Subject;
