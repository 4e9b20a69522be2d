import { message, type Subject } from '../../message.js';

/** The review: its file, its reviewer and the replies. */
export const REVIEW_FAULTS = {
  badAnswer: message((answers: string) => ({
    en: `the answer must be one of ${answers}`,
    ja: `回答には ${answers} のどれかを指定してください`,
  })),
  answerFile: { en: 'the answer, in ~/.claude/sumikeshi/', ja: '~/.claude/sumikeshi/ に保存する回答' },
  badWord: message((most: number) => ({
    en: `a word needs a letter or a digit, and at most ${most} characters`,
    ja: `語は、文字か数字を含む ${most} 文字以内で指定してください`,
  })),
  undeletable: message((file: string) => ({ en: `${file}: cannot be deleted`, ja: `${file}: 削除できません` })),
  keyLost: {
    en: "the key to its review's secrets is lost, so no passage counts as reviewed. Run `sumikeshi review` again.",
    ja: 'レビューで見つけた認証情報の鍵が失われたため、すべての文章を未レビューとして扱います。`sumikeshi review` をもう一度実行してください。',
  },
  unreadable: message((fault: string) => ({
    en: `its review cannot be read, so its results are left out.\n${fault}`,
    ja: `レビューを読み込めないため、結果から除きました。\n${fault}`,
  })),
  reviewersReply: { en: "the reviewer's reply", ja: 'レビューの返答' },
  whole: { en: 'it', ja: '返答全体' },
  unknownKey: message((path: string) => ({ en: `${path} has an unknown key`, ja: `${path} に不明なキーがあります` })),
  badValue: message((path: string) => ({
    en: `${path} is missing, too long or of the wrong kind`,
    ja: `${path} がないか、長すぎるか、型が違います`,
  })),
  betweenFaults: { en: '; ', ja: '。' },
  badReply: message((label: string, faults: string, kinds: string) => ({
    en: `${label}: ${faults}. A reply is {hide: [{text, kind, in?}], keep: [text], withhold?: [id]}, and a kind is ${kinds}.`,
    ja: `${label}: ${faults}。返答の形式は {hide: [{text, kind, in?}], keep: [text], withhold?: [id]} で、kind は ${kinds} のどれかです。`,
  })),
  unknownPassage: {
    en: 'the reply withholds a passage that it was not given',
    ja: '返答が、渡していない文章を非開示に指定しています',
  },
  noModel: {
    en: '~/.claude/rules/sumikeshi.yaml: review.model must name the model that the server is to use',
    ja: '~/.claude/rules/sumikeshi.yaml: サーバーで使うモデルを review.model に指定してください',
  },
  server: message((model: string, address: string) => ({ en: `${model} at ${address}`, ja: `${address} の ${model}` })),
  claude: {
    en: 'your Claude Code, and so Anthropic or the provider that it is set to use',
    ja: 'お使いの Claude Code（つまり Anthropic か、設定している提供元）',
  },
  claudeWith: message((model: string) => ({
    en: `your Claude Code (${model}), and so Anthropic or the provider that it is set to use`,
    ja: `お使いの Claude Code の ${model}（つまり Anthropic か、設定している提供元）`,
  })),
  wrongShape: {
    en: "the reviewer's reply did not have the shape that was asked for",
    ja: 'レビューの返答が、指定した形式ではありませんでした',
  },
  replyCut: {
    en: "the reviewer's reply, or what it was sent, was cut short. Give the model a longer context",
    ja: 'レビューの返答か、送った内容が途中で切れました。モデルのコンテキスト長を増やしてください',
  },
  failed: { en: 'the reviewer reported an error', ja: 'レビューの送り先がエラーを返しました' },
  loggedOut: {
    en: 'the reviewer refused the login. Log in to Claude Code, or set SUMIKESHI_REVIEW_KEY for a server',
    ja: 'レビューの送り先で認証に失敗しました。Claude Code にログインするか、サーバーを使う場合は SUMIKESHI_REVIEW_KEY を設定してください',
  },
  missing: {
    en: 'the reviewer cannot be reached. Put `claude` on PATH, or start the server that review.with names in ~/.claude/rules/sumikeshi.yaml',
    ja: 'レビューの送り先に接続できません。`claude` を PATH に置くか、~/.claude/rules/sumikeshi.yaml の review.with に指定したサーバーを起動してください',
  },
  rateLimited: {
    en: "the reviewer's rate or usage limit was reached. Try again later",
    ja: 'レビューの送り先の利用上限に達しました。時間をおいてもう一度試してください',
  },
  timedOut: { en: 'the reviewer did not answer in time', ja: 'レビューの送り先が時間内に応答しませんでした' },
  notCompletion: {
    en: 'Its answer is no chat completion. Does the URL end in /v1?',
    ja: '応答が chat completion の形式ではありません。URL の末尾が /v1 になっているか確認してください。',
  },
  filtered: {
    en: "the server filtered the reviewer's reply",
    ja: 'レビューの返答が、サーバーのフィルターで止められました',
  },
  sharedList: message((file: string) => ({
    en: `${file}: a list is shared through a YAML alias; write it out`,
    ja: `${file}: YAML のエイリアスで共有されたリストがあります。エイリアスを使わずに書いてください`,
  })),
  folderMissing: { en: 'its folder was not found', ja: 'フォルダが見つかりません' },
  secrets: { en: "the reviews' secrets", ja: 'レビューの認証情報' },
  damaged: message((fault: string) => ({
    en: `${fault}\nCorrect it, or run \`sumikeshi review --forget\` in that project and review it again.`,
    ja: `${fault}\nファイルを直すか、その案件で \`sumikeshi review --forget\` を実行してレビューをやり直してください。`,
  })),
  notAllowed: {
    en: 'review.allowed is false for this project, so give this text to no model',
    ja: 'この案件は review.allowed が false です。この文章をモデルに渡さないでください',
  },
  projectUnreadable: {
    en: 'this project cannot be read. Run `sumikeshi doctor`.',
    ja: 'この案件を読み込めません。`sumikeshi doctor` を実行してください。',
  },
  reply: { en: 'the reply', ja: '返答' },
  noPassages: message((label: string) => ({
    en: `${label}: passages is missing. It lists the ids that the reply covers.`,
    ja: `${label}: passages がありません。返答の対象となる文章の ID を並べてください。`,
  })),
  noKnownPassage: message((label: string) => ({
    en: `${label}: this project has none of its passages. They were edited after the export, or are another project's.`,
    ja: `${label}: 該当する文章がこの案件に 1 件もありません。書き出した後に編集されたか、別の案件のものです。`,
  })),
  somePassagesUnknown: message((count: number) => ({
    en: `${count} of the reply's passages were not found. They were edited after the export, or are another project's. Export again.`,
    ja: `返答にある文章のうち ${count} 件が見つかりません。書き出した後に編集されたか、別の案件のものです。もう一度書き出してください。`,
  })),
  changedMeanwhile: {
    en: 'its review was changed or forgotten meanwhile',
    ja: 'その間にレビューが変更されたか、削除されました',
  },
  leftOut: message((cause: string) => ({
    en: `what could not be reviewed is left out, since ${cause}`,
    ja: `レビューできなかった文章は結果から除きました: ${cause}`,
  })),
  stillNever: {
    en: 'its own answer was never, and stays so. To change it, run `sumikeshi review` in that project.',
    ja: '「送らない」と回答済みのため、そのままにします。変更するには、その案件で `sumikeshi review` を実行してください。',
  },
  resultUnreviewed: {
    en: 'the result is not shown, since it could not be reviewed',
    ja: 'レビューできなかったため、この結果は表示しません',
  },
} satisfies Subject;
