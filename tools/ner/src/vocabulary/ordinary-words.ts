import { UNKNOWN_ENTRY } from '../../../../packages/redact-ner/src/tokenizer/dimensions.js';
import type { Tokenizer } from '../../../../packages/redact-ner/src/tokenizer/tokenizer.js';
import { wordKey } from '../../../../packages/redact-ner/src/vocabulary/vocabulary.js';
import { hasTag, type EdictEntry } from '../lexicon/edict.js';
import type { Sources } from '../lexicon/sources.js';
import { KATAKANA } from '../lexicon/spellings.js';
import { buildGraph } from './build-graph.js';
import { readOwnKatakana } from './katakana-words.js';
import { commonEntries, lowerCaseEnglish, readWordList } from './sources.js';
import { spellingsOf } from './spellings.js';

const PRESENT = 1;
/** Longer computing terms are phrases. */
const LONGEST_TERM = 6;

/** edict's frequent nouns and computing terms, less those that IPADIC reads as a name, such as 林. */
function japaneseNouns(sources: Sources, tokenizer: Tokenizer): string[] {
  const readsAsName = (word: string): boolean => {
    const { count, tags, entries } = tokenizer.tokenize(word);
    return count === 1 && entries[0] !== UNKNOWN_ENTRY && tokenizer.tags[tags[0]!]!.pos.includes('固有名詞');
  };
  const isShortTerm = (entry: EdictEntry): boolean => entry.spelling.length <= LONGEST_TERM && hasTag(entry, /^comp$/);
  return commonEntries(sources)
    .filter((entry) => hasTag(entry, /^n(?:-adv|-t)?$/) && (hasTag(entry, /^P$/) || isShortTerm(entry)))
    .map(({ spelling }) => spelling)
    .filter((word) => !/[A-Za-z・]/.test(word) && !readsAsName(word));
}

/** Compiles the graph behind `isCommonWord`. */
export function compileOrdinaryWords(sources: Sources, tokenizer: Tokenizer): Buffer {
  const excluded = new Set(readWordList('excluded'));
  const own = [...readWordList('project-names'), ...readOwnKatakana()];
  const words = [
    ...lowerCaseEnglish(sources),
    ...japaneseNouns(sources, tokenizer),
    ...own.flatMap((word) => (KATAKANA.test(word) ? [...spellingsOf(word)] : word)),
  ];
  return buildGraph(words.filter((word) => !excluded.has(word)).map((word) => [wordKey(word), PRESENT]));
}
