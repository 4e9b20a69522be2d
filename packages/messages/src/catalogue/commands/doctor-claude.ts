import { message, type Subject } from '../../message.js';

/** The Claude Code section of `doctor`. */
export const CLAUDE_DOCTOR = {
  install: {
    en: 'Run `sumikeshi init --claude`, if you use Claude Code.',
    ja: 'Claude Code を使う場合は、`sumikeshi init --claude` を実行してください。',
  },
  runAgain: message((command: string) => ({
    en: `Run \`${command}\` again.`,
    ja: `\`${command}\` をもう一度実行してください。`,
  })),
  deleteAndRunAgain: message((command: string) => ({
    en: `Delete that entry, and run \`${command}\` again.`,
    ja: `その項目を削除してから、\`${command}\` をもう一度実行してください。`,
  })),
  correctThatFile: { en: 'Correct that file.', ja: 'そのファイルを修正してください。' },
  committedPath: message((file: string) => ({
    en: `${file} holds a path on this machine, and git does not ignore it`,
    ja: `${file} にはこのマシンのパスが書かれていますが、git から除外されていません`,
  })),

  pluginGone: {
    en: 'the plugin is enabled but no longer there, so Claude Code starts without its hooks',
    ja: 'プラグインが有効なのに見つからないため、Claude Code はフックなしで起動します',
  },
  reinstallPlugin: {
    en: 'Add its marketplace and install it again, as docs/claude-code.md says, or disable it.',
    ja: 'docs/claude-code.md の手順でマーケットプレイスを追加してインストールし直すか、プラグインを無効にしてください。',
  },

  denyRules: {
    en: 'deny rules cover the rule files and the audit log',
    ja: '設定ファイルと監査ログは、拒否ルールで保護されています',
  },
  denyRulesMissing: {
    en: 'deny rules are missing, so the dictionary and the audit log can reach Claude unasked',
    ja: '拒否ルールが足りないため、辞書や監査ログが確認なしに Claude に渡ることがあります',
  },
  restricted: {
    en: '`claude --restricted` loads neither these rules nor the hooks, so Claude can read any rule file or audit log inside the project',
    ja: '`claude --restricted` は拒否ルールもフックも読み込まないため、Claude は案件内の設定ファイルや監査ログを読めます',
  },
  addSettings: message((file: string) => ({
    en: `With that flag, add --settings ${file}.`,
    ja: `このフラグを使うときは、--settings ${file} も付けてください。`,
  })),
  addSettingsAndPlugin: message((file: string) => ({
    en: `With that flag, add --settings ${file}, and --plugin-dir with sumikeshi's folder.`,
    ja: `このフラグを使うときは、--settings ${file} を付け、--plugin-dir に sumikeshi のフォルダも指定してください。`,
  })),

  serverIn: message((file: string) => ({ en: `MCP server: in ${file}`, ja: `MCP サーバー: ${file} に設定済み` })),
  serverFromPlugin: { en: 'MCP server: from the plugin', ja: 'MCP サーバー: プラグインのものを使用' },
  noServer: { en: 'the MCP server is not set up', ja: 'MCP サーバーが設定されていません' },
  serverMoved: message((file: string) => ({
    en: `${file} runs a sumikeshi that is no longer there`,
    ja: `${file} が実行する sumikeshi は、もうその場所にありません`,
  })),
  serverRelative: message((file: string) => ({
    en: `the MCP server in ${file} has a relative path, so it fails to start in a subfolder`,
    ja: `${file} の MCP サーバーは相対パスのため、サブフォルダでは起動に失敗します`,
  })),
  serverDisabled: {
    en: 'the MCP server is disabled for this project',
    ja: 'この案件では MCP サーバーが無効になっています',
  },
  enableServer: { en: 'Enable it with /mcp in Claude Code.', ja: 'Claude Code の /mcp で有効にしてください。' },
  serverDisabledIn: message((file: string) => ({
    en: `the MCP server is disabled in ${file}`,
    ja: `${file} で MCP サーバーが無効にされています`,
  })),
  takeServerOut: message((server: string) => ({
    en: `Take ${server} out of disabledMcpjsonServers there.`,
    ja: `そのファイルの disabledMcpjsonServers から ${server} を外してください。`,
  })),

  hookIn: message((file: string) => ({ en: `hook: in ${file}`, ja: `フック: ${file} に設定済み` })),
  hookFromPlugin: { en: 'hook: from the plugin', ja: 'フック: プラグインのものを使用' },
  noPreToolUse: {
    en: 'the PreToolUse hook is not set up, so no call is denied',
    ja: 'PreToolUse フックが設定されていないため、ツール呼び出しは拒否されません',
  },
  noPostToolUse: {
    en: "the PostToolUse hook is not set up, so no tool's reply is screened",
    ja: 'PostToolUse フックが設定されていないため、ツールの応答は検査されません',
  },
  noPostToolBatch: {
    en: 'the PostToolBatch hook is not set up, so the output of a command that fails is not screened',
    ja: 'PostToolBatch フックが設定されていないため、失敗したコマンドの出力は検査されません',
  },
  noUserPromptSubmit: {
    en: "the UserPromptSubmit hook is not set up, so Monitor's output is not screened",
    ja: 'UserPromptSubmit フックが設定されていないため、Monitor の出力は検査されません',
  },
  theHook: message((event: string, file: string) => ({
    en: `the ${event} hook in ${file}`,
    ja: `${file} の ${event} フック`,
  })),
  missesTools: message((hook: string, tools: string) => ({
    en: `${hook} does not see ${tools}`,
    ja: `${hook}は ${tools} を対象にしていません`,
  })),
  onlyShared: message((hook: string) => ({
    en: `${hook} is not loaded in a subfolder, nor in a worktree that lacks the file`,
    ja: `${hook}は、サブフォルダや、このファイルのないワークツリーでは読み込まれません`,
  })),
  notInBare: message((hook: string) => ({
    en: `in a bare repository, ${hook} is not loaded in a subfolder, nor in another worktree`,
    ja: `ベアリポジトリでは、${hook}はサブフォルダやほかのワークツリーで読み込まれません`,
  })),
  notOutsideGit: message((hook: string) => ({
    en: `outside a git repository, ${hook} is not loaded in a subfolder`,
    ja: `git リポジトリの外では、${hook}はサブフォルダで読み込まれません`,
  })),
  failsOpen: message((hook: string) => ({
    en: `${hook} lets calls through if it cannot start`,
    ja: `${hook}は、起動できないときに呼び出しを通してしまいます`,
  })),
  movedAndBlocks: message((file: string) => ({
    en: `the hook in ${file} runs a sumikeshi that is no longer there, so it blocks each call`,
    ja: `${file} のフックが実行する sumikeshi が見つからないため、すべての呼び出しが止まります`,
  })),
  movedAndAllows: message((file: string) => ({
    en: `the hook in ${file} runs a sumikeshi that is no longer there, so it denies nothing`,
    ja: `${file} のフックが実行する sumikeshi が見つからないため、何も拒否されません`,
  })),
  hooksDisabled: message((file: string) => ({
    en: `${file} sets disableAllHooks, so the hooks deny nothing`,
    ja: `${file} に disableAllHooks が設定されているため、フックは何も拒否しません`,
  })),
  removeSetting: { en: 'Remove that setting.', ja: 'その設定を削除してください。' },

  skillsInstalled: { en: 'skills are installed', ja: 'スキルは導入済みです' },
  skillsFromPlugin: { en: 'skills: from the plugin', ja: 'スキル: プラグインのものを使用' },
  skillsMissing: message((skills: string) => ({
    en: `skills not installed: ${skills}`,
    ja: `未導入のスキルがあります: ${skills}`,
  })),
  skillsOutdated: message((folder: string) => ({
    en: `the skills in ${folder} are an earlier version's`,
    ja: `${folder} のスキルは古いバージョンのものです`,
  })),
  planBriefSkill: message((folder: string) => ({
    en: `a Plan Brief skill under ${folder}`,
    ja: `${folder} にあるスキル Plan Brief`,
  })),
  acceptSkill: message((folder: string) => ({
    en: `an accept skill under ${folder}`,
    ja: `${folder} にあるスキル accept`,
  })),
  avoidAccept: {
    en: 'Never give it --cross-project-group: it prints the members. Use /cross-project-search.',
    ja: 'メンバー名が表示されてしまうので、このスキルには --cross-project-group を渡さないでください。代わりに /cross-project-search を使ってください。',
  },
  typeInFull: message((plugin: string) => ({
    en: `Type /${plugin}:harness-plan-brief in full, since the bare name may run the other.`,
    ja: `短い名前ではもう一方のスキルが動くことがあります。/${plugin}:harness-plan-brief と省略せずに入力してください。`,
  })),
  replaceSkill: {
    en: "Remove it and run `sumikeshi init --claude`. If it is a plugin's, the bare /harness-plan-brief then runs ours.",
    ja: '削除してから `sumikeshi init --claude` を実行してください。プラグインのスキルなら、これで /harness-plan-brief は sumikeshi のスキルを実行します。',
  },

  instructionsUnread: {
    en: 'the CLAUDE.md files outside the project could not be checked',
    ja: '案件の外にある CLAUDE.md を検査できませんでした',
  },
  correctTheFile: { en: 'Correct the file.', ja: 'ファイルを修正してください。' },
  instructionsHaveName: {
    en: "a CLAUDE.md or rule outside the project has another client's name, and goes to Claude with every prompt",
    ja: '案件の外の CLAUDE.md かルールにほかの顧客の名前があり、プロンプトのたびに Claude に送られます',
  },
  takeNameOut: {
    en: "Take the name out. If it is this project's own client, run `sumikeshi dict add NAME --own`.",
    ja: 'その名前を削除してください。この案件の顧客の名前なら、`sumikeshi dict add NAME --own` を実行してください。',
  },
} satisfies Subject;
