import {
  isWordOrCompound,
  katakanaKey,
  plainSpelling,
  Use,
} from '../../../../packages/redact-ner/src/vocabulary/katakana.js';
import { WordGraph } from '../../../../packages/redact-ner/src/vocabulary/word-graph.js';
import { countSources, PUBLIC_FROM, type Writing } from '../documents.js';
import { buildGraph } from './build-graph.js';
import {
  hasTag,
  KATAKANA_WORD,
  katakanaRuns,
  meaningsOf,
  readEnglishWords,
  readWordList,
  toKatakana,
  type Entry,
} from './sources.js';
import { spellingsOf } from './spellings.js';

export interface KatakanaSources {
  readonly common: readonly Entry[];
  readonly names: readonly Entry[];
  readonly nouns: readonly string[];
  readonly prose: readonly string[];
  /** Whole projects' documents. */
  readonly documents: readonly Writing[];
}

/** `core` is on our own lists; `usual` is frequent in edict or in the prose, or a computing term; `rare` is the rest, but for IPADIC's words, which are `unsure`. */
type Standing = 'core' | 'usual' | 'rare' | 'unsure';

/** How a word may be used, by its length from 2 letters up. The last holds for longer words. */
const USE_BY_LENGTH: Readonly<Record<Standing, readonly (Use | undefined)[]>> = {
  core: [Use.Short, Use.Short, Use.Free],
  usual: [undefined, Use.Doubtful, Use.Short, Use.Free],
  rare: [undefined, Use.Alone, Use.Doubtful, Use.Short],
  unsure: [undefined, Use.Alone],
};
const SHORTEST_WORD = 2;
/** A word seen this often in the prose is usual. */
const USUAL_COUNT = 2;
/** A word this long that stands for one plain English word is usual, whatever edict says of its frequency. */
const SHORTEST_PLAIN_LOAN = 4;
/** A word of edict's seen this often in the prose is as good as one of ours. */
const CORE_COUNT = 10;

export function readOwnKatakana(): string[] {
  return ['everyday', 'software', 'business', 'technologies'].flatMap(readWordList);
}

function useOf(word: string, standing: Standing): Use | undefined {
  const uses = USE_BY_LENGTH[standing];
  return uses[Math.min(word.length - SHORTEST_WORD, uses.length - 1)];
}

function countRuns(prose: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const run of prose.flatMap(katakanaRuns)) counts.set(run, (counts.get(run) ?? 0) + 1);
  return counts;
}

/** The names that could be written in katakana: foreign ones, and the readings of Japanese people's. */
function katakanaNames(names: readonly Entry[]): Set<string> {
  const spellings = names
    .filter((entry) => KATAKANA_WORD.test(entry.written.replaceAll('・', '')) || hasTag(entry, /^[sgfm]$/))
    .map(({ reading }) => plainSpelling(toKatakana(reading).replaceAll('・', '')));
  return new Set(spellings);
}

/**
 * Compiles the graph behind `isCommonKatakana`. A name in enamdict that would pass as a compound is listed as a name,
 * unless `listNames` is false, which lets enamdict measure how the rules fare on names that they have not seen.
 */
export function compileKatakana(
  { common, names, nouns, prose, documents }: KatakanaSources,
  { listNames = true } = {},
): Buffer {
  const nameSet = katakanaNames(names);
  const isName = (word: string): boolean => nameSet.has(plainSpelling(word));
  const excluded = new Set(readWordList('excluded'));
  const endings = new Set(readWordList('company-endings').map(plainSpelling));
  const words: [Uint8Array, Use][] = [];

  function add(word: string, standing: Standing): void {
    if (!KATAKANA_WORD.test(word) || excluded.has(word)) return;
    const isEveryday = standing === 'core' || standing === 'usual';
    for (const spelling of isEveryday ? spellingsOf(word) : [word]) {
      // Only a word in everyday use, spelt as its source spells it, outweighs a name that is spelt the same.
      if (isName(spelling) && (!isEveryday || (standing === 'usual' && spelling !== word))) continue;
      const use = useOf(spelling, standing);
      if (use === undefined) continue;
      words.push([katakanaKey(spelling), endings.has(plainSpelling(spelling)) ? Use.NotLast : use]);
    }
  }

  for (const word of readOwnKatakana()) add(word, 'core');
  const english = readEnglishWords();
  const companies = new Set(names.filter((entry) => hasTag(entry, /^c$/)).map(({ written }) => written));
  const inEdict = new Set<string>();
  for (const entry of common) {
    const word = entry.written.replaceAll('・', '');
    inEdict.add(word);
    if (companies.has(word)) continue;
    const isPlainEnglish = english.has(meaningsOf(entry)[0] ?? '') && word.length >= SHORTEST_PLAIN_LOAN;
    add(word, isPlainEnglish || hasTag(entry, /^(?:P|comp)$/) ? 'usual' : 'rare');
  }

  // IPADIC files some brands and people under common nouns, so its words never join a compound.
  for (const noun of nouns) if (!inEdict.has(noun)) add(noun, 'unsure');

  // The prose names a few people and companies. So a word that edict lacks is taken only if enamdict lacks it too.
  const known = new WordGraph(buildGraph(words));
  const counts = countRuns(prose);
  // However often one project's documents say a word, it could be that project's own name.
  for (const [run, projects] of countSources(documents, katakanaRuns)) {
    counts.set(run, (counts.get(run) ?? 0) + (projects >= PUBLIC_FROM ? projects : 1));
  }
  for (const [run, count] of counts) {
    if (run.length <= SHORTEST_WORD || /^[ーッンァィゥェォャュョ]/.test(run)) continue;
    if (inEdict.has(run)) add(run, count >= CORE_COUNT ? 'core' : 'usual');
    else if (!isName(run) && !isWordOrCompound(known, run)) add(run, count >= USUAL_COUNT ? 'usual' : 'rare');
  }

  if (listNames) {
    const unguarded = new WordGraph(buildGraph(words));
    for (const entry of names) {
      const name = entry.written.replaceAll('・', '');
      if (hasTag(entry, /^(?:pr|wk)$/) || counts.has(name) || !isWordOrCompound(unguarded, name)) continue;
      // A word keeps its own value, since the lower one wins.
      words.push([katakanaKey(name), Use.Name]);
    }
  }
  return buildGraph(words);
}
