import { loadTokenizer, UNKNOWN_ENTRY } from '../../../../packages/redact-ner/src/tokenizer/tokenizer.js';
import { wordKey } from '../../../../packages/redact-ner/src/vocabulary/vocabulary.js';
import { buildGraph } from './build-graph.js';
import { readOwnKatakana } from './katakana-words.js';
import { hasTag, KATAKANA_WORD, readEnglishWords, readWordList, type Entry } from './sources.js';
import { spellingsOf } from './spellings.js';

const PRESENT = 1;

/** The lower-case entries, less those that are there with a capital too: a project called smith may be Smith's. */
function englishWords(): string[] {
  const all = readEnglishWords();
  const names = new Set(all.filter((word) => /^[A-Z][a-z]{2,}$/.test(word)).map((word) => word.toLowerCase()));
  return all.filter((word) => /^[a-z]+$/.test(word) && !names.has(word));
}

/** edict's frequent nouns and computing terms, less those that IPADIC reads as a name, such as 林. */
async function japaneseNouns(common: readonly Entry[]): Promise<string[]> {
  const { tokenizer, reason } = await loadTokenizer();
  if (tokenizer === undefined) throw new Error(reason);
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

/** Longer computing terms are phrases. */
const LONGEST_TERM = 6;

/** Compiles the graph behind `isCommonWord`. */
export async function compileOrdinaryWords(common: readonly Entry[]): Promise<Buffer> {
  const excluded = new Set(readWordList('excluded'));
  const own = [...readWordList('project-names'), ...readOwnKatakana()];
  const words = [
    ...englishWords(),
    ...(await japaneseNouns(common)),
    ...own.flatMap((word) => (KATAKANA_WORD.test(word) ? [...spellingsOf(word)] : word)),
  ];
  return buildGraph(words.filter((word) => !excluded.has(word)).map((word) => [wordKey(word), PRESENT]));
}
