import { message, plural, type Subject } from '../../message.js';

/** What `doctor` prints, but for its Claude Code and git sections. */
export const DOCTOR = {
  // The four are as wide as each other, so that the checks line up.
  ok: { en: 'ok  ', ja: '正常' },
  note: { en: 'note', ja: '補足' },
  warn: { en: 'warn', ja: '警告' },
  fail: { en: 'fail', ja: '異常' },
  fix: message((fix: string) => ({ en: `fix: ${fix}`, ja: `対処: ${fix}` })),
  summary: message((faults: number, warnings: number) => ({
    en: `${plural(faults, 'fault')}, ${plural(warnings, 'warning')}.`,
    ja: `異常 ${faults} 件、警告 ${warnings} 件です。`,
  })),
  addShow: { en: 'Add --show to see names and paths.', ja: '名前とパスを見るには --show を付けてください。' },

  ruleFiles: { en: 'Rule files', ja: '設定ファイル' },
  members: { en: 'Members', ja: 'メンバー' },
  nameDetection: { en: 'Name detection', ja: '名前の検出' },
  review: { en: 'Review', ja: 'レビュー' },
  auditLog: { en: 'Audit log', ja: '監査ログ' },
  gitHooks: { en: 'Git hooks', ja: 'Git フック' },
  restWaits: {
    en: 'Members and name detection are checked once the rule files load.',
    ja: 'メンバーと名前の検出は、設定ファイルを読み込めるようになってから点検します。',
  },

  correctLine: { en: 'Correct the file at that line.', ja: 'ファイルのその行を修正してください。' },
  run: message((command: string) => ({ en: `Run \`${command}\`.`, ja: `\`${command}\` を実行してください。` })),
  groupCount: message((file: string, count: number) => ({
    en: `${file}: ${plural(count, 'group')}`,
    ja: `${file}: グループ ${count} 件`,
  })),
  entryCount: message((file: string, count: number) => ({
    en: `${file}: ${plural(count, 'entry', 'entries')}`,
    ja: `${file}: 項目 ${count} 件`,
  })),
  noGroup: {
    en: 'no group is defined, so only this project can be searched',
    ja: 'グループが定義されていないため、この案件しか検索できません',
  },
  noNames: { en: 'no dictionary lists a name', ja: '辞書に名前が登録されていません' },
  changeMarker: {
    en: 'Give that entry another replace_with.',
    ja: 'その項目の replace_with を別の文字列にしてください。',
  },
  trackedClients: message((file: string) => ({
    en: `${file} lists other clients' names, and is tracked by git`,
    ja: `${file} にはほかの顧客の名前が入っていますが、git の管理下にあります`,
  })),
  untrack: message((file: string) => ({
    en: `Run \`git rm --cached ${file}\`. Earlier commits still hold it.`,
    ja: `\`git rm --cached ${file}\` を実行してください。過去のコミットには残ります。`,
  })),
  untrackAndIgnore: message((file: string) => ({
    en: `Run \`git rm --cached ${file}\`, then add it to .gitignore. Earlier commits still hold it.`,
    ja: `\`git rm --cached ${file}\` を実行し、.gitignore に追加してください。過去のコミットには残ります。`,
  })),
  untrackAndMove: message((file: string) => ({
    en: `Run \`git rm --cached ${file}\`, then move it to ~/.claude/rules/ or add it to .gitignore. Earlier commits still hold it.`,
    ja: `\`git rm --cached ${file}\` を実行し、~/.claude/rules/ に移すか .gitignore に追加してください。過去のコミットには残ります。`,
  })),
  membersDictionary: { en: "a member's dictionary", ja: 'メンバーの辞書' },
  typedNames: message((where: string, count: number) => ({
    en: `${where}: in ${plural(count, 'entry', 'entries')}, a name has a full-width comment, quotes, a list, a remark or a title in it. The names that were meant are hidden as well as the literal text.`,
    ja: `${where}: ${count} 件の項目で、名前に全角のコメント、引用符、列挙、注記、敬称のいずれかが混じっています。書かれたとおりの文字列に加えて、意図されたと思われる名前も伏せます。`,
  })),
  alsoHides: message((ruleId: string, names: string) => ({
    en: `${ruleId}: also hides ${names}`,
    ja: `${ruleId}: ${names} も伏せます`,
  })),
  retypeNames: {
    en: 'Write one name to an item, with ASCII quotes and commas, and an ASCII space before a # comment. Or list the names that were meant under aliases.',
    ja: '名前は 1 項目に 1 つずつ書き、引用符、カンマ、# コメントの前の空白は半角にしてください。意図した名前を aliases に並べてもかまいません。',
  },

  commonKatakana: {
    en: 'sumikeshi.yaml: common katakana words are allowed',
    ja: 'sumikeshi.yaml: 一般的なカタカナ語は通します',
  },
  anyKatakanaBlocks: {
    en: 'any word of five katakana, such as プロジェクト, blocks a report',
    ja: '「プロジェクト」のような 5 文字以上のカタカナ語があるだけで、レポートの出力が止まります',
  },
  allowCommonWords: {
    en: 'Set final_scan.allow_common_words: true in sumikeshi.yaml, or take the line out.',
    ja: 'sumikeshi.yaml で final_scan.allow_common_words: true にするか、その行を削除してください。',
  },
  unlistedUnset: {
    en: "own.unlisted is not set, so this project's own people and hosts are hidden from it too",
    ja: 'own.unlisted が未設定のため、この案件自身の人名やホスト名も伏せられます',
  },
  setUnlisted: {
    en: 'Set own.unlisted: true in sumikeshi.yaml, as `sumikeshi init` does, or false to keep it so.',
    ja: '`sumikeshi init` と同じく、sumikeshi.yaml で own.unlisted: true にしてください。今のままでよければ false にします。',
  },
  homeOwnNames: message((file: string) => ({
    en: `own.names in ${file} is ignored, since every project shares that file`,
    ja: `${file} はすべての案件で共有されるため、その own.names は無視されます`,
  })),
  moveOwnNames: {
    en: 'Take it out, and run `sumikeshi init --own NAME` in each project.',
    ja: 'その設定を削除し、案件ごとに `sumikeshi init --own NAME` を実行してください。',
  },

  source: message((source: string) => ({ en: `source: ${source}`, ja: `読み込み元: ${source}` })),
  inGroup: message((group: string, check: string) => ({
    en: `group ${group}, ${check}`,
    ja: `グループ ${group}、${check}`,
  })),
  noMembers: { en: 'it has no members', ja: 'メンバーがいません' },
  noFolder: { en: 'its folder was not found', ja: 'フォルダが見つかりません' },
  findMember: {
    en: 'Replace it with its right name or its path (`sumikeshi groups remove`, then `groups add`), or add the folder that holds it to project_roots.',
    ja: '正しい名前かパスで登録し直すか（`sumikeshi groups remove` のあと `groups add`）、その親フォルダを project_roots に追加してください。',
  },
  noteCount: message((count: number) => ({ en: plural(count, 'note'), ja: `メモ ${count} 件` })),
  noNotes: { en: 'no notes', ja: 'メモがありません' },
  withUnread: message((notes: string, unread: string) => ({ en: `${notes}; ${unread}`, ja: `${notes}。${unread}` })),
  addNotes: {
    en: 'Keep decisions in Markdown files that git does not ignore, or list their place under notes.include.',
    ja: '決めたことを git が無視しない Markdown ファイルに書くか、メモの場所を notes.include に追加してください。',
  },
  mendNote: {
    en: 'Put that file right, or list it under notes.exclude.',
    ja: 'そのファイルを直すか、notes.exclude に追加してください。',
  },
  correctMembersPolicy: {
    en: "Correct that member's sumikeshi.yaml at that line.",
    ja: 'そのメンバーの sumikeshi.yaml のその行を修正してください。',
  },
  correctMembersDictionary: {
    en: "Correct that member's dictionary at that line.",
    ja: 'そのメンバーの辞書のその行を修正してください。',
  },
  mendHistory: {
    en: 'Run `git log --all` in its folder, and put right what git reports.',
    ja: 'そのフォルダで `git log --all` を実行し、git が報告する問題を直してください。',
  },
  serverAnswers: { en: 'harness-mem answers', ja: 'harness-mem が応答しています' },
  startServer: {
    en: 'Start harness-mem, or set source: files in sumikeshi.yaml.',
    ja: 'harness-mem を起動するか、sumikeshi.yaml で source: files にしてください。',
  },
  checkRecords: {
    en: 'Check that harness-mem has records for it, or write the member as its path.',
    ja: 'harness-mem にその案件の記録があるか確かめるか、メンバーをパスで書いてください。',
  },
  enableRetrieval: {
    en: "Set HARNESS_MEM_ENABLE_RETRIEVAL=true in the server's environment, and restart harness-mem.",
    ja: 'サーバーの環境変数に HARNESS_MEM_ENABLE_RETRIEVAL=true を設定し、harness-mem を再起動してください。',
  },
  renameFolders: {
    en: 'Rename every one of these folders: the one that kept the name would keep the mixed records.',
    ja: 'これらのフォルダの名前をすべて変えてください。元の名前のフォルダを残すと、混ざった記録がそこに引き継がれます。',
  },

  tokenizerLoads: { en: 'tokenizer and name model load', ja: '形態素解析器と名前のモデルを読み込めます' },
  noTokenizer: {
    en: 'tokenizer unavailable, so unlisted names are not hidden',
    ja: '形態素解析器を使えないため、辞書にない名前は伏せられません',
  },
  tokenizerRequired: message((cause: string) => ({
    en: `tokenizer unavailable (${cause}), and ner.required is set`,
    ja: `ner.required が設定されていますが、形態素解析器を使えません（${cause}）`,
  })),
  restoreTokenizer: {
    en: 'Unset CCH_NER_DISABLE_TOKENIZER, or install sumikeshi again with its optional dependency, kuromoji.',
    ja: '環境変数 CCH_NER_DISABLE_TOKENIZER を解除するか、任意の依存パッケージ kuromoji を含めて sumikeshi をインストールし直してください。',
  },

  reviewedByClaude: { en: 'reviewer: claude', ja: 'レビューの送り先: claude' },
  reviewedByServer: { en: 'reviewer: a server', ja: 'レビューの送り先: サーバー' },
  reviewerIgnored: message((file: string) => ({
    en: `review.with and review.model in ${file} are ignored, since no repository may choose where notes go`,
    ja: `メモの送り先をリポジトリ側で決めることはできないため、${file} の review.with と review.model は無視されます`,
  })),
  moveThem: message((file: string) => ({ en: `Move them to ${file}.`, ja: `${file} に移してください。` })),
  correctReview: { en: 'Correct review in sumikeshi.yaml.', ja: 'sumikeshi.yaml の review を修正してください。' },
  trackedNames: message((file: string) => ({
    en: `${file} lists names, and is tracked by git`,
    ja: `${file} には名前が入っていますが、git の管理下にあります`,
  })),
  resultsLeftOut: {
    en: "Until then, that project's results are left out.",
    ja: 'それまで、その案件の結果は表示されません。',
  },
  restoreReviewKey: {
    en: 'Or put ~/.claude/sumikeshi/review.key back.',
    ja: 'または、~/.claude/sumikeshi/review.key を元に戻してください。',
  },

  logLines: message((count: number) => ({ en: `audit log: ${plural(count, 'line')}`, ja: `監査ログ: ${count} 行` })),
  logDamaged: message((count: number) => ({
    en: `the audit log has ${plural(count, 'damaged line')}`,
    ja: `監査ログに壊れた行が ${count} 行あります`,
  })),
  findDamage: {
    en: 'Run `sumikeshi audit verify` to find them.',
    ja: '`sumikeshi audit verify` で場所を確かめてください。',
  },
  logUnwritable: {
    en: 'the audit log cannot be written, so no group can be searched',
    ja: '監査ログに書き込めないため、グループを検索できません',
  },
  makeLogFolder: {
    en: 'Make .claude/state/audit/ a folder that you can write to.',
    ja: '.claude/state/audit/ を書き込めるフォルダにしてください。',
  },
  sealsUnchecked: message((why: string) => ({ en: `the audit log's ${why}`, ja: `監査ログ: ${why}` })),
  sealsBroken: { en: "the audit log's seals are broken", ja: '監査ログの封印が破れています' },
  findBreak: message((remedy: string) => ({
    en: `Run \`sumikeshi audit verify\` to see where. ${remedy}`,
    ja: `\`sumikeshi audit verify\` で場所を確かめてください。${remedy}`,
  })),
  keyLoads: { en: 'audit key loads', ja: '監査ログの鍵を読み込めます' },
  restoreKey: message((file: string) => ({
    en: `Restore ~/.claude/sumikeshi/${file}, or delete it to start a new key.`,
    ja: `~/.claude/sumikeshi/${file} を復元してください。削除すれば、新しい鍵が作られます。`,
  })),
  sealUnwritable: {
    en: 'no seal can be written, so no group can be searched while audit.sealed is on',
    ja: '封印を書き込めないため、audit.sealed が有効な間はグループを検索できません',
  },
  keyUnwritable: {
    en: 'no key can be written, so no group can be searched while audit.keyed_hash is on',
    ja: '鍵を書き込めないため、audit.keyed_hash が有効な間はグループを検索できません',
  },
  makeKeyFolder: {
    en: 'Make ~/.claude/sumikeshi/ a folder that you can write to.',
    ja: '~/.claude/sumikeshi/ を書き込めるフォルダにしてください。',
  },
  ignoreFileUnwritable: {
    en: '.claude/state/.gitignore cannot be written, so no group can be searched',
    ja: '.claude/state/.gitignore に書き込めないため、グループを検索できません',
  },
  makeIgnoreFile: {
    en: 'Make .claude/state/.gitignore an ordinary file whose last line is *.',
    ja: '.claude/state/.gitignore を、最後の行が * の通常のファイルにしてください。',
  },
  stateExposed: {
    en: '.claude/state/ does not keep the audit log and the pages out of git',
    ja: '.claude/state/ の監査ログとページが、git から除外されていません',
  },
  mendIgnoreFile: {
    en: 'Search a group, which mends .claude/state/.gitignore, or add a last line * to it.',
    ja: 'グループを検索すると .claude/state/.gitignore が直ります。最後の行に * を追加してもかまいません。',
  },
  replaceLink: {
    en: 'Make .claude/state/audit/ a folder, not a link.',
    ja: '.claude/state/audit/ を、リンクではなくフォルダにしてください。',
  },
  diskFull: {
    en: 'the disk is full, which stops every search of a group',
    ja: 'ディスクに空きがないため、グループを検索できません',
  },
  makeRoom: { en: 'Make room on it.', ja: '空き容量を確保してください。' },
} satisfies Subject;
