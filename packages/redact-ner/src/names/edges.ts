// The tagger errs towards hiding too much. These take back the words beside a name that are plainly no part of it.
import { anyOf } from '../patterns/rule.js';
import { LONGEST_PHRASE } from '../words/phrase-index.js';
import { isWordEdge, partOfSpeech, wordAt, type Words } from '../words/words.js';
import type { Finding } from './finding.js';

const WORD_OF_TIME = '名詞,副詞可能,';
const SHORTEST = 2;

const VERB = 'get|set|use|is|has|fetch|load|save|send|sync|create|update|delete|parse|handle|import|export|build|to';
const NOUN = [
  'Adapter|Api|API|Auth|Batch|Builder|Client|Config|Connector|Context|Controller|Csv|CSV|Dto|Error|Exception|Exporter',
  'Factory|Form|Gateway|Handler|Helper|Id|Importer|Invoice|Job|Key|Layout|List|Manager|Mapper|Middleware|Modal|Model',
  'Order|Page|Parser|Provider|Report|Repository|Request|Response|Schema|Service|Settings|Sync|Table|Test|Theme|Token',
  'Type|Url|URL|User|Validator|Webhook|Worker',
].join('|');
const IDENTIFIER = new RegExp(`^((?:${VERB})(?=[A-Z]))?([A-Za-z]{3,}?)(?:${NOUN})*$`);

/** Something that belongs to whoever is named before it. */
const BELONGING = new RegExp(
  ` ?${anyOf(`
    (?:第[\\d一二三]|大)?会議室 応接室 オフィス 社内 側 宛て? 担当者? 案件? 情報 資料 関連 管理 対応 連携 経由 専用 環境 確認 承認 待機 不在
  `)}$`,
);

/** 明日 and 今朝 are in the lists of names too, but straight before a person's name they tell when. */
function withoutTimeWord(words: Words, finding: Finding): Finding {
  if (finding.type !== 'person') return finding;
  const first = wordAt(words, finding.start);
  const end = words.ends[first]!;
  const bothAreWords = end - finding.start >= SHORTEST && finding.end - end >= SHORTEST;
  const isTime = bothAreWords && partOfSpeech(words, first).startsWith(WORD_OF_TIME);
  return isTime ? { ...finding, start: words.starts[first + 1]! } : finding;
}

function withoutBelonging(words: Words, finding: Finding): Finding {
  const end = finding.end - (BELONGING.exec(words.text.slice(finding.start, finding.end))?.[0].length ?? 0);
  // Before 株式会社 or an honorific, the word is the end of the name itself.
  const isMarked = /^(?:様|さん|御中|社|株式会社|\(株\))/.test(words.text.slice(finding.end, finding.end + 4));
  return end === finding.end || end - finding.start < SHORTEST || isMarked || !isWordEdge(words, end)
    ? finding
    : { ...finding, end };
}

/**
 * Leaves the programmer's words of an identifier showing: `fetch[Entity]Order`. What is left is the name itself, and
 * is looked for in the rest of the output. If that is an ordinary word, the whole may be the name, as in `BlueTable`.
 */
export function narrowIdentifier(text: string, finding: Finding, isOrdinary: (word: string) => boolean): Finding {
  const [, verb = '', name] = IDENTIFIER.exec(text.slice(finding.start, finding.end)) ?? [];
  if (name === undefined || isOrdinary(name)) return finding;
  const start = finding.start + verb.length;
  return { ...finding, start, end: start + name.length };
}

export function narrowFinding(words: Words, finding: Finding, isOrdinary: (word: string) => boolean): Finding {
  if (finding.end - finding.start > LONGEST_PHRASE) return finding;
  return narrowIdentifier(words.text, withoutBelonging(words, withoutTimeWord(words, finding)), isOrdinary);
}
