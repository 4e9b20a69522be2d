import { message, plural, type Subject } from '../../message.js';

/** What `explain` and `allow` say about a word. */
export const WORD_TEXT = {
  removed: message((word: string, rule: string) => ({
    en: `${word} is removed  ${rule}`,
    ja: `${word} は取り除きます  ${rule}`,
  })),
  byDictionary: { en: 'dictionary (2a)', ja: '辞書 (2a)' },
  byDetector: { en: 'NER (2b)', ja: '自動検出 (2b)' },
  rule: message((rule: string) => ({ en: `rule ${rule}`, ja: `ルール ${rule}` })),
  score: message((score: string) => ({ en: `score ${score}`, ja: `スコア ${score}` })),
  hiddenAs: message((rule: string) => ({ en: `hidden as ${rule}`, ja: `${rule} として伏せます` })),
  knownFrom: message((source: string) => ({ en: `known from ${source}`, ja: `出どころ ${source}` })),
  stays: message((word: string, reason: string) => ({
    en: `${word} stays  ${reason}`,
    ja: `${word} は残します  ${reason}`,
  })),
  wouldBlock: message((word: string, rule: string, remedy: string) => ({
    en: `${word} would block a report (${rule}). ${remedy}`,
    ja: `${word} があると、レポートの出力が止まります（${rule}）。${remedy}`,
  })),
  total: message((count: number) => ({
    en: `${plural(count, 'span')} hidden. To hide another name: sumikeshi dict add NAME`,
    ja: `${count} か所を伏せました。ほかの名前も伏せるには: sumikeshi dict add NAME`,
  })),

  ifOwn: {
    en: "If it is this project's own, to keep it in this project's text only",
    ja: 'この案件自身の名前で、この案件の文章でだけ残すには',
  },
  toUnlist: { en: 'To unlist it and keep it everywhere', ja: '辞書から外して、どこでも残すには' },
  toKeep: { en: 'To keep it', ja: '残すには' },
  toHideForCertain: { en: 'To hide it for certain', ja: '確実に伏せるには' },
  toHide: { en: 'To hide it', ja: '伏せるには' },
  cannotHide: message((why: string) => ({
    en: `No command hides it: ${why}.`,
    ja: `コマンドでは伏せられません: ${why}。`,
  })),
  cannotKeep: message((why: string) => ({
    en: `No command keeps it: ${why}.`,
    ja: `コマンドでは残せません: ${why}。`,
  })),

  allowed: message((word: string) => ({ en: `allowed: ${word}`, ja: `許可: ${word}` })),
  unallowed: message((word: string) => ({ en: `removed: ${word}`, ja: `解除: ${word}` })),
  added: message((count: number, file: string) => ({
    en: `${plural(count, 'word')} added to allow in ${file}`,
    ja: `${file} の allow に ${count} 語を追加しました`,
  })),
  takenOut: message((count: number, file: string) => ({
    en: `${plural(count, 'word')} removed from allow in ${file}`,
    ja: `${file} の allow から ${count} 語を外しました`,
  })),
  noneAdded: message((file: string) => ({
    en: `0 words added to allow in ${file}, which has them already`,
    ja: `${file} の allow に登録済みのため、追加した語はありません`,
  })),
  noneTakenOut: message((file: string) => ({
    en: `0 words removed from allow in ${file}, which has none of these`,
    ja: `${file} の allow にないため、外した語はありません`,
  })),
} satisfies Subject;
