import { UNKNOWN_ENTRY, type Tokenizer } from '../../../../packages/redact-ner/src/tokenizer/tokenizer.js';
import { wordKey } from '../../../../packages/redact-ner/src/vocabulary/vocabulary.js';
import { buildGraph } from './build-graph.js';
import { readOwnKatakana } from './katakana-words.js';
import { hasTag, KATAKANA_WORD, readEnglishWords, readWordList, type Entry } from './sources.js';
import { spellingsOf } from './spellings.js';

const PRESENT = 1;
/** Longer computing terms are phrases. */
const LONGEST_TERM = 6;

/** edict's frequent nouns and computing terms, less those that IPADIC reads as a name, such as 林. */
function japaneseNouns(common: readonly Entry[], tokenizer: Tokenizer): string[] {
  const readsAsName = (word: string): boolean => {
    const { count, tags, entries } = tokenizer.tokenize(word);
    return count === 1 && entries[0] !== UNKNOWN_ENTRY && tokenizer.tags[tags[0]!]!.pos.includes('固有名詞');
  };
  const isShortTerm = (entry: Entry): boolean => entry.written.length <= LONGEST_TERM && hasTag(entry, /^comp$/);
  return common
    .filter((entry) => hasTag(entry, /^n(?:-adv|-t)?$/) && (hasTag(entry, /^P$/) || isShortTerm(entry)))
    .map(({ written }) => written)
    .filter((word) => !/[A-Za-z・]/.test(word) && !readsAsName(word));
}

/** Compiles the graph behind `isCommonWord`. */
export function compileOrdinaryWords(common: readonly Entry[], tokenizer: Tokenizer): Buffer {
  const excluded = new Set(readWordList('excluded'));
  const own = [...readWordList('project-names'), ...readOwnKatakana()];
  const words = [
    ...readEnglishWords(),
    ...japaneseNouns(common, tokenizer),
    ...own.flatMap((word) => (KATAKANA_WORD.test(word) ? [...spellingsOf(word)] : word)),
  ];
  return buildGraph(words.filter((word) => !excluded.has(word)).map((word) => [wordKey(word), PRESENT]));
}
