import { message, plural, type Subject } from '../../message.js';

const grouped = (count: number): string => count.toLocaleString('en');

/** What a project's owner has answered, or why there is no answer. */
export const CONSENTS = {
  yes: { en: 'yes', ja: 'すべて送る' },
  'on-demand': { en: 'on demand', ja: '該当したものだけ送る' },
  never: { en: 'never', ja: '送らない' },
  'not-asked': { en: 'not asked yet', ja: '未設定' },
  'not-allowed': { en: 'never, by review.allowed', ja: '送らない（review.allowed の設定）' },
  'no-folder': { en: 'none, since its folder was not found', ja: 'なし（フォルダが見つかりません）' },
} satisfies Subject;

/** What `review` asks and says. */
export const REVIEW_COMMAND = {
  size: message((project: string, passages: number, characters: number, reviewer: string) => ({
    en: `${project}: a review sends ${plural(passages, 'passage')} (${grouped(characters)} characters), names included, to ${reviewer}.`,
    ja: `${project}: レビューでは、文章 ${passages} 件（${grouped(characters)} 文字）を、名前を伏せずに送ります。送り先: ${reviewer}`,
  })),
  ask: message((project: string) => ({ en: `Review ${project}?`, ja: `${project} をレビューに送りますか？` })),
  allNow: { en: 'All now', ja: 'いますべて送る' },
  aboutAllNow: {
    en: 'Sends them now, and later edits as they come up in a search.',
    ja: 'いますぐ送ります。あとで編集した文章も、検索で該当したときに送ります。',
  },
  onDemand: { en: 'As results come up', ja: '検索で該当したものだけ送る' },
  aboutOnDemand: {
    en: 'A search sends only its hits, and waits for them.',
    ja: '検索のたびに、該当した文章だけを送り、返答を待ちます。',
  },
  never: { en: 'Never', ja: '送らない' },
  aboutNever: {
    en: 'Nothing is sent. Only the dictionary and name detection hide names.',
    ja: '何も送りません。名前は、辞書と自動検出だけで伏せます。',
  },
  cancelled: { en: 'cancelled, and nothing was sent', ja: '中断しました。何も送っていません' },
  needsAnswer: {
    en: 'without a terminal, give --yes, --on-demand or --never. `review --status` shows the size first.',
    ja: 'ターミナル以外では、--yes、--on-demand、--never のいずれかを指定してください。送る量は `review --status` で先に確認できます。',
  },
  goesWith: message((flag: string, other: string) => ({
    en: `${flag} goes with ${other}`,
    ja: `${flag} は ${other} とあわせて指定してください`,
  })),
  progress: message((reviewed: number, withheld: number, waiting: number, answer: string) => ({
    en: `${plural(reviewed, 'passage')} reviewed, ${withheld} withheld, ${waiting} waiting; answer: ${answer}`,
    ja: `レビュー済み ${reviewed} 件、非公開 ${withheld} 件、未レビュー ${waiting} 件／送信の許可: ${answer}`,
  })),
  toSend: message((characters: number) => ({
    en: `; ${grouped(characters)} characters to send`,
    ja: `／未送信 ${grouped(characters)} 文字`,
  })),
  unreadable: { en: '; cannot be read', ja: '／読み込めません' },
  unfinished: {
    en: 'What was finished is kept. Run the same command again to go on.',
    ja: '終わった分は保存してあります。同じコマンドをもう一度実行すると、続きから再開します。',
  },
  imported: message((passages: number, withheld: number, words: number) => ({
    en: `${plural(passages, 'passage')} reviewed, ${withheld} withheld, ${plural(words, 'word')} to hide`,
    ja: `文章 ${passages} 件のレビューを保存しました（非公開 ${withheld} 件、伏せる語 ${words} 件）`,
  })),
  nowHidden: { en: 'It is now hidden.', ja: 'これからは、この語を伏せます。' },
  nowStays: { en: 'It now stays.', ja: 'これからは、この語を残します。' },
  forgotten: { en: "This project's review and answer are deleted.", ja: 'この案件のレビューと回答を削除しました。' },
} satisfies Subject;
