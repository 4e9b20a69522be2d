import { partOfSpeech, wordAt, type Words } from '../words/words.js';
import type { Finding } from './finding.js';

const WORD_OF_TIME = '名詞,副詞可能,';
const SHORTEST = 2;

/** 明日 and 今朝 are in the lists of names too, but straight before a person's name they tell when. */
export function withoutTimeWord(words: Words, finding: Finding): Finding {
  if (finding.type !== 'person') return finding;
  const first = wordAt(words, finding.start);
  const end = words.ends[first]!;
  const bothAreWords = end - finding.start >= SHORTEST && finding.end - end >= SHORTEST;
  const isTime = bothAreWords && partOfSpeech(words, first).startsWith(WORD_OF_TIME);
  return isTime ? { ...finding, start: words.starts[first + 1]! } : finding;
}
