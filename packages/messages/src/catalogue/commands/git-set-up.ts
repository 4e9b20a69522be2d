import { message, type Subject } from '../../message.js';

/** Setting up git's hooks and exclusions. */
export const GIT_SET_UP = {
  temporaryInstall: {
    en: 'npx will delete this copy. Install sumikeshi first, and run this again.',
    ja: 'このコピーは npx が後で削除します。sumikeshi をインストールしてから、もう一度実行してください。',
  },
  trackedPrivateFile: message((file: string) => ({
    en: `${file} is tracked by git. To keep it to yourself, take it out with \`git rm --cached\`.`,
    ja: `${file} は git の管理下にあります。共有したくなければ、\`git rm --cached\` で管理から外してください。`,
  })),
  trackedNames: message((file: string) => ({
    en: `${file} is tracked by git, so the next commit would hold these names. Take it out with \`git rm --cached\`, or use --global.`,
    ja: `${file} は git の管理下にあるため、次のコミットにこれらの名前が入ります。\`git rm --cached\` で管理から外すか、--global を使ってください。`,
  })),
  keptOut: message((files: string, list: string) => ({
    en: `${files}: kept out of git through ${list}`,
    ja: `${files}: git に入らないよう、${list} に登録しました`,
  })),
  needsRepository: {
    en: '--git-hooks needs a git repository, and git on PATH',
    ja: '--git-hooks を使うには、git リポジトリと、PATH の通った git が必要です',
  },
  hooksPathNoFolder: {
    en: 'core.hooksPath is not a folder, so git runs no hooks here. Unset it first.',
    ja: 'core.hooksPath がフォルダではないため、git はフックを実行しません。先にこの設定を解除してください。',
  },
  hooksPathUnreachable: {
    en: 'core.hooksPath is a relative path into .git, which a linked worktree cannot have, so commits and pushes from one are not checked. Run `git config --unset core.hooksPath`, and this again.',
    ja: 'core.hooksPath が .git の中を指す相対パスです。追加のワークツリーにはこのパスがないため、そこからのコミットと push は検査されません。`git config --unset core.hooksPath` のあと、もう一度実行してください。',
  },
  subfolder: {
    en: 'this project is a folder of a larger repository. To check commits to the rest, run this at its top too.',
    ja: 'この案件は、より大きなリポジトリの一部です。ほかのフォルダへのコミットも検査するには、リポジトリの最上位でも実行してください。',
  },
  leftAlone: message((hook: string, fault: string, remedy: string) => ({
    en: `${hook} ${fault}, so it was left alone, and does not run sumikeshi yet. ${remedy}`,
    ja: `${hook} は${fault}ため、変更しませんでした。まだ sumikeshi は実行されません。${remedy}`,
  })),
  notExecutable: { en: 'is not executable', ja: '実行権限がない' },
  tracked: { en: 'is a file that git tracks or would track', ja: ' git の管理対象になるファイルである' },
  sharedLink: {
    en: 'is a link to a file that other hooks may share',
    ja: 'ほかのフックと共用かもしれないファイルへのリンクである',
  },
  notShell: { en: 'is not a shell script in UTF-8', ja: ' UTF-8 のシェルスクリプトではない' },
  addLine: message((line: string) => ({
    en: `Add this line of shell at its start:\n  ${line}`,
    ja: `先頭に次の 1 行を追加してください。\n  ${line}`,
  })),
  makeExecutable: {
    en: 'Git does not run it. Make it executable or remove it, and run this again.',
    ja: 'git もこのフックを実行しません。実行権限を付けるか削除して、もう一度実行してください。',
  },
  haveItRun: message((command: string) => ({
    en: `Have it run this, and fail when it does:\n  ${command}`,
    ja: `フックから次のコマンドを実行し、失敗したらフックも失敗するようにしてください。\n  ${command}`,
  })),
  managed: message((hook: string, command: string) => ({
    en: `${hook} belongs to a hook manager, which will write it again without the check. Add this to the manager's settings:\n  ${command}`,
    ja: `${hook} はフック管理ツールのファイルなので、書き直されると検査が消えます。管理ツールの設定に次のコマンドを追加してください。\n  ${command}`,
  })),
  pushCommand: {
    en: "sumikeshi check --push REMOTE, with the hook's standard input",
    ja: 'sumikeshi check --push REMOTE（フックの標準入力をそのまま渡す）',
  },
  checkoutCommand: {
    en: 'sumikeshi init --git-hooks, in each new worktree',
    ja: 'sumikeshi init --git-hooks（新しいワークツリーごとに）',
  },
  moved: {
    en: 'sumikeshi: it is no longer where `init --git-hooks` found it, so this cannot be checked. Run `sumikeshi init --git-hooks` again.',
    ja: 'sumikeshi: `init --git-hooks` のときの場所に sumikeshi がないため、検査できません。`sumikeshi init --git-hooks` をもう一度実行してください。',
  },
  hooksWork: {
    en: 'commits, their messages and pushes are checked',
    ja: 'コミット、コミットメッセージ、push が検査されます',
  },
  hookLacksCheck: { en: 'a git hook does not run `check`', ja: '`check` を実行しない Git フックがあります' },
  repair: {
    en: 'Run `sumikeshi init --git-hooks` again.',
    ja: '`sumikeshi init --git-hooks` をもう一度実行してください。',
  },
} satisfies Subject;
