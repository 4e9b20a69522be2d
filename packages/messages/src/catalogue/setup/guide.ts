import { message, type Subject } from '../../message.js';

/** The guided `init`. It runs only on a terminal, for the owner, so unlike an error it may show names. */
export const GUIDE = {
  notInProject: {
    en: "init sets up one project, and this is the home folder or one above it. Run it in a project's folder, or run `sumikeshi init --global` for the starter files alone.",
    ja: 'init は案件ごとに設定しますが、ここはホームフォルダか、その上のフォルダです。案件のフォルダで実行してください。設定ファイルのひな形だけなら `sumikeshi init --global` で作れます。',
  },
  welcome: message((project: string) => ({
    en: `Setting up sumikeshi for ${project}.\nEach step is saved as you finish it, and Ctrl-C stops at any question.`,
    ja: `${project} で sumikeshi を使う準備をします。\n手順を終えるごとに保存します。どの質問でも Ctrl-C で中断できます。`,
  })),
  step: message((at: number, count: number, title: string) => ({
    en: `[${at}/${count}] ${title}`,
    ja: `[${at}/${count}] ${title}`,
  })),
  stoppedAtOnce: { en: 'Stopped. Nothing was written.', ja: '中断しました。何も書き込んでいません。' },
  stopped: {
    en: 'Stopped. What you had finished is saved, and nothing is half-written. Run `sumikeshi init` again to go on.',
    ja: '中断しました。終えたところまでは保存してあり、書きかけのファイルはありません。続きは、もう一度 `sumikeshi init` を実行してください。',
  },
  unchanged: { en: 'Nothing was changed.', ja: '変更はありません。' },

  projectsTitle: { en: 'Projects to search together', ja: 'まとめて検索する案件' },
  groupsSoFar: message((groups: string) => ({ en: `Your groups: ${groups}`, ja: `いまあるグループ: ${groups}` })),
  askGroup: { en: 'Name of the group:', ja: 'グループの名前:' },
  badGroup: {
    en: 'Type a name that does not start with a dash, such as PersonalTools.',
    ja: 'PersonalTools のように、- で始まらない名前を入力してください。',
  },
  askProjects: { en: 'Tick the other projects to search', ja: '検索したいほかの案件に印を付けてください' },
  missingMember: message((member: string) => ({
    en: `${member} (folder not found)`,
    ja: `${member}（フォルダが見つかりません）`,
  })),
  noNeighbours: {
    en: 'No other project was found beside this one.',
    ja: '同じ階層には、ほかの案件が見つかりませんでした。',
  },
  askPath: {
    en: 'Path of a project somewhere else (Enter to go on):',
    ja: '別の場所にある案件のパス（なければ Enter）:',
  },
  noSuchFolder: { en: 'There is no folder at that path.', ja: 'そのパスにフォルダはありません。' },
  isThisProject: {
    en: 'That is this project, which is always in the group.',
    ja: 'それはこの案件です。この案件は必ずグループに入ります。',
  },
  holdsProjects: {
    en: "That folder holds this project or your home folder. Type one project's own folder.",
    ja: 'この案件やホームフォルダを含むフォルダは指定できません。案件そのもののフォルダを入力してください。',
  },
  alone: {
    en: 'The group has only this project. Run `sumikeshi init` again when there are others.',
    ja: 'グループにはこの案件しかありません。案件が増えたら、もう一度 `sumikeshi init` を実行してください。',
  },

  ownTitle: { en: "This project's client", ja: 'この案件の顧客' },
  aboutOwn: {
    en: "Its name stays in this project's own text, and is hidden from your other projects.",
    ja: 'この名前は、この案件の文章では伏せず、ほかの案件から検索したときには伏せます。',
  },
  ownSoFar: message((names: string) => ({ en: `Set already: ${names}`, ja: `設定済み: ${names}` })),
  ownIsTracked: message((file: string) => ({
    en: `A name typed here goes in ${file}, which git tracks.`,
    ja: `ここで入力した名前は、Git で管理されている ${file} に書き込みます。`,
  })),
  askOwn: { en: "This project's client (Enter to skip):", ja: 'この案件の顧客の名前（省くなら Enter）:' },
  askMoreOwn: { en: 'Another name for it (Enter to skip):', ja: '追加する名前（なければ Enter）:' },
  nameTooShort: {
    en: 'Type two characters or more, with a letter among them. A shorter name would match inside other words.',
    ja: '記号や数字だけでない、2 文字以上の名前を入力してください。短すぎると、ほかの語の一部にも一致します。',
  },
  nameIsOwn: {
    en: "That is this project's client. If it is that project's too, press Enter with no name.",
    ja: 'それはこの案件の顧客です。同じ顧客の案件なら、何も入力せずに Enter を押してください。',
  },

  namesTitle: { en: 'Names to hide', ja: '伏せる名前' },
  aboutNames: {
    en: 'A listed name is always hidden. Others are found by detection, which misses some.',
    ja: '辞書に登録した名前は必ず伏せます。それ以外は自動検出に頼るため、見落とすことがあります。',
  },
  hiddenSoFar: message((project: string, names: string) => ({
    en: `Hidden already in ${project}: ${names}`,
    ja: `${project} で伏せる設定になっている名前: ${names}`,
  })),
  askClient: message((project: string) => ({
    en: `Client of ${project} (Enter to skip):`,
    ja: `${project} の顧客の名前（省くなら Enter）:`,
  })),
  askOtherClient: message((project: string) => ({
    en: `Client of ${project}, if it is not among those (Enter to skip):`,
    ja: `${project} の顧客がこの中になければ、その名前（省くなら Enter）:`,
  })),

  reviewTitle: { en: 'Review by a language model', ja: '言語モデルによるレビュー' },
  aboutReview: message((reviewer: string) => ({
    en: `A review finds most of the names that are still missed. The rest works without it.\nIt sends a project's notes and documents, names included, to ${reviewer}.`,
    ja: `レビューを使うと、残った見落としの大半を拾えます。使わなくても、ほかの機能は動きます。\n案件のメモと文書を、名前を伏せずに送ります。送り先: ${reviewer}`,
  })),
  askReview: {
    en: 'Choose, project by project, what may be sent?',
    ja: '送ってよい案件を、一つずつ選びますか？',
  },
  reviewLater: message((flag: string) => ({
    en: `Nothing was sent. To choose later: sumikeshi review ${flag}`,
    ja: `何も送っていません。あとで選ぶには: sumikeshi review ${flag}`,
  })),

  guardsTitle: { en: 'Claude Code and git', ja: 'Claude Code と Git' },
  askClaude: {
    en: 'Set up Claude Code here, so that Claude searches with names hidden?',
    ja: 'Claude が名前を伏せて検索できるよう、この案件の Claude Code を設定しますか？',
  },
  hasClaude: { en: 'Claude Code is set up already.', ja: 'Claude Code は設定済みです。' },
  askGitHooks: {
    en: "Add git hooks that stop a commit or a push with another client's name in it?",
    ja: 'ほかの顧客の名前を含むコミットと push を止める Git フックを入れますか？',
  },
  hasGitHooks: { en: 'The git hooks are set up already.', ja: 'Git フックは設定済みです。' },
  noRepository: {
    en: 'This is not a git repository, so it gets no git hooks.',
    ja: 'Git リポジトリではないため、Git フックは入れません。',
  },

  searchTitle: { en: 'A first search', ja: '検索してみる' },
  askQuery: { en: 'Search the group for:', ja: 'グループから検索する語:' },
  askAnyQuery: {
    en: 'Search the group for (Enter to finish):',
    ja: 'グループから検索する語（終えるなら Enter）:',
  },
} satisfies Subject;
