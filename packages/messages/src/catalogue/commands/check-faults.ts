import { message, type Subject } from '../../message.js';

/** What stops `check`, and the files that it cannot read. */
export const CHECK_FAULTS = {
  oneSource: {
    en: 'check only one of the staged changes, commits, a push and a message',
    ja: 'ステージした変更、コミット、push、メッセージは、一度に一つしか調べられません',
  },
  messageAlone: {
    en: 'a message is checked by itself, without paths',
    ja: 'メッセージを調べるときは、パスを指定できません',
  },
  outsideCommits: {
    en: 'a path outside this project is in none of its commits',
    ja: '案件の外のパスは、この案件のコミットには含まれません',
  },
  anotherProject: {
    en: 'a path to check is in another project or repository, or holds one. Run check there.',
    ja: '指定したパスは、ほかの案件やリポジトリの中にあるか、それを含んでいます。check はそちらで実行してください。',
  },
  needsRepository: {
    en: 'staged changes and commits can be checked only in a git repository, with git on PATH',
    ja: 'ステージした変更やコミットを調べるには、git リポジトリと、PATH の通った git が必要です',
  },
  pushLines: {
    en: '--push reads the lines that git gives the pre-push hook',
    ja: '--push には、git が pre-push フックに渡す行を入力してください',
  },
  messageUnreadable: { en: 'the message file cannot be read', ja: 'メッセージのファイルを読み込めません' },
  messageNotText: {
    en: 'the message file cannot be read as text',
    ja: 'メッセージのファイルをテキストとして読み込めません',
  },
  nothingSought: {
    en: 'no dictionary or group here names another client, so there is nothing to look for. Add names with `sumikeshi dict add NAME --global`. In CI, write the rule files to ~/.claude/rules/ first.',
    ja: '辞書にもグループにもほかの顧客の名前がないため、探すものがありません。`sumikeshi dict add NAME --global` で名前を登録してください。CI では、先に設定ファイルを ~/.claude/rules/ に置いてください。',
  },
  shallow: {
    en: 'this clone is shallow, so older commits were not checked, and its first one is taken to add all of its files',
    ja: 'シャロークローンのため、古いコミットは調べていません。最初のコミットは、すべてのファイルを追加したものとして扱います',
  },
  noGit: {
    en: 'git cannot be run here, so the files that it would ignore are checked too',
    ja: 'git を実行できないため、git が無視するはずのファイルも調べます',
  },
  staleRemote: {
    en: 'the remote has another address now, or lacks a branch that git remembers, so it may be another repository. Only what the last `git fetch` found there is passed over.',
    ja: 'リモートのアドレスが変わったか、git が記録しているブランチがないため、別のリポジトリかもしれません。最後の `git fetch` で確認できたもの以外は、すべて調べます。',
  },

  notDownloaded: {
    en: 'Git LFS has not downloaded this file, and perhaps others. Run `git lfs fetch --all`, or list them under check.ignore.',
    ja: 'Git LFS がこのファイルをダウンロードしていません。ほかにもあるかもしれません。`git lfs fetch --all` を実行するか、check.ignore に追加してください。',
  },
  notFetched: {
    en: 'this clone lacks the content of this file, and perhaps of others, and nothing is fetched. Check a full clone.',
    ja: 'このクローンにはファイルの内容がなく、自動では取得しません。ほかにもあるかもしれません。完全なクローンで調べてください。',
  },
  noCommit: {
    en: 'leads to no commit, so what it holds is not read',
    ja: 'コミットを指していないため、内容は調べていません',
  },
  conflict: { en: 'has a conflict that is not resolved', ja: 'コンフリクトが解消されていません' },
  unreadable: message((cause: string) => ({ en: `cannot be read (${cause})`, ja: `読み込めません（${cause}）` })),
  notFound: { en: 'file not found', ja: 'ファイルが見つかりません' },
  linkOut: {
    en: 'is a link to a file elsewhere. Check that too.',
    ja: 'ほかの場所にあるファイルへのリンクです。リンク先も調べてください。',
  },
  repository: { en: 'is a repository. Run check in it.', ja: 'リポジトリです。その中で check を実行してください。' },

  // Each of the rest is a cause and a remedy, and one of these two ends it.
  fullStop: message((fault: string) => ({ en: `${fault}.`, ja: `${fault}。` })),
  orIgnore: message((fault: string) => ({
    en: `${fault}, or list it under check.ignore.`,
    ja: `${fault}。調べなくてよければ、check.ignore に追加してください。`,
  })),
  tooLarge: message((mebibytes: number) => ({
    en: `larger than the limit of ${mebibytes} MiB. Split it`,
    ja: `上限の ${mebibytes} MiB を超えています。分割してください`,
  })),
  utf32: { en: 'UTF-32 is not read. Save it as UTF-8', ja: 'UTF-32 は読み込めません。UTF-8 で保存してください' },
  damaged: {
    en: 'damaged or in an unknown encoding, so it was checked as far as it can be read. Save it as UTF-8',
    ja: '壊れているか文字コードが不明なため、読める範囲だけを調べました。UTF-8 で保存してください',
  },
  closed: {
    en: 'damaged, or of a format that is not read. Unpack it or save it as .docx, .xlsx, .pptx or PDF',
    ja: '壊れているか、対応していない形式です。展開するか、.docx、.xlsx、.pptx、PDF のいずれかで保存してください',
  },
  history: {
    en: 'a git history is not read in an archive. Leave it out',
    ja: 'アーカイブの中の git の履歴は読み込めません。アーカイブから外してください',
  },
  noText: message((places: string, more: number) => ({
    en: `no text can be read from ${places}${more > 0 ? ` and ${more} more` : ''}, as with a scan. Check the original`,
    ja: `スキャン画像などのため、文字を読み取れない箇所があります（${places}${more > 0 ? `、ほか ${more} か所` : ''}）。元のファイルを調べてください`,
  })),
  split: { en: 'Split it or check its files one by one', ja: '分割するか、中のファイルを一つずつ調べてください' },
  withoutPassword: { en: 'Check a copy that has no password', ja: 'パスワードのないコピーを調べてください' },
  convert: {
    en: 'Remove it, or save it as .docx, .xlsx or .pptx with no password',
    ja: '削除するか、パスワードなしの .docx、.xlsx、.pptx のいずれかで保存してください',
  },
  saveAgain: { en: 'Save it again', ja: '保存し直してください' },
} satisfies Subject;
