import { message, type Subject } from '../../message.js';

/** Setting up Claude Code, and what its hooks show to the user alone. */
export const CLAUDE_SET_UP = {
  wrongShape: message((file: string) => ({
    en: `${file}: this is not the shape that Claude Code reads`,
    ja: `${file}: Claude Code が読める形式ではありません`,
  })),
  keyTwice: message((file: string) => ({
    en: `${file}: a key is there twice. Merge the two, and run this again.`,
    ja: `${file}: 同じキーが 2 つあります。1 つにまとめてから、もう一度実行してください。`,
  })),
  trackedSettings: message((file: string) => ({
    en: `${file} is tracked by git, so nothing is added to it. Take it out with \`git rm --cached\`, or add --global.`,
    ja: `${file} は git の管理下にあるため、何も追加しません。\`git rm --cached\` で管理から外すか、--global を付けてください。`,
  })),
  rawSkill: message((skill: string) => ({
    en: `${skill} calls harness_mem_search for other projects, so their records reach Claude unredacted`,
    ja: `${skill} は harness_mem_search でほかの案件を検索するため、その記録が名前を伏せないまま Claude に渡ります`,
  })),
  removeSkill: { en: 'Remove it, and run this again.', ja: '削除してから、もう一度実行してください。' },
  skillReplaced: message((backup: string) => ({
    en: `${backup} holds the earlier skill. If you had edited it, copy your changes into the new one, which will keep them.`,
    ja: `以前のスキルは ${backup} に残しました。編集していた場合は、新しいスキルに変更を移してください。以後は上書きされません。`,
  })),
  hookReplaced: message((backup: string) => ({
    en: `${backup} holds the earlier settings, in which a hook had another matcher. To keep a matcher of your own, change that hook's command too.`,
    ja: `フックの matcher が異なっていたため、以前の設定を ${backup} に残しました。独自の matcher を使い続けるには、そのフックの command も変更してください。`,
  })),
  registerServer: message((command: string) => ({
    en: `Register the server: ${command}`,
    ja: `サーバーを登録する: ${command}`,
  })),
  restart: {
    en: 'Restart Claude Code, and approve the sumikeshi server if it asks.',
    ja: 'Claude Code を再起動し、確認が出たら sumikeshi サーバーを許可してください。',
  },
  atTheRoot: {
    en: "Start it at the project's root, or use --global: outside a git repository, a subfolder gets no hook or deny rule.",
    ja: 'Claude Code は案件のルートで起動するか、--global を使ってください。git リポジトリの外では、サブフォルダにフックも拒否ルールも効きません。',
  },
  strictHere: {
    en: "Start it at this worktree's root: in a bare repository, --strict holds only there. Add --global to have it everywhere.",
    ja: 'Claude Code はこのワークツリーのルートで起動してください。ベアリポジトリでは、--strict はそこでしか効きません。どこでも効かせるには --global を付けてください。',
  },
  turnStopped: {
    en: "sumikeshi stopped this turn: a tool's result has lines of a rule file or the audit log, and cannot be rewritten. Claude has not seen it, but the next turn would send it. Use /rewind or /clear first.",
    ja: 'sumikeshi がこのターンを止めました。ツールの結果に設定ファイルか監査ログの行が含まれていて、取り除けません。Claude はまだ見ていませんが、次のターンで送られてしまいます。先に /rewind か /clear を実行してください。',
  },
  notificationDropped: {
    en: "sumikeshi kept a background task's output from Claude, since it has lines of a rule file or the audit log.",
    ja: 'バックグラウンド処理の出力に設定ファイルか監査ログの行が含まれていたため、sumikeshi は Claude に渡しませんでした。',
  },
} satisfies Subject;
