import {
  isWordOrCompound,
  katakanaKey,
  plainSpelling,
  Use,
} from '../../../../packages/redact-ner/src/vocabulary/katakana.js';
import { WordGraph } from '../../../../packages/redact-ner/src/vocabulary/word-graph.js';
import { countSources, PUBLIC_FROM, type Writing } from '../documents.js';
import { countEach } from '../groups.js';
import { hasTag, meaningsOf, type EdictEntry } from '../lexicon/edict.js';
import type { Sources } from '../lexicon/sources.js';
import { KATAKANA, toKatakana } from '../lexicon/spellings.js';
import { buildGraph } from './build-graph.js';
import { readIpadicNouns } from './ipadic.js';
import { commonEntries, lowerCaseEnglish, readWordList } from './sources.js';
import { spellingsOf } from './spellings.js';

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

function katakanaRuns(text: string): string[] {
  return text.match(/[ァ-ヶー]+/g) ?? [];
}

/** The names that could be written in katakana: foreign ones, and the readings of Japanese people's. */
function katakanaNames(names: readonly EdictEntry[]): Set<string> {
  const spellings = names
    .filter((entry) => KATAKANA.test(entry.spelling.replaceAll('・', '')) || hasTag(entry, /^[sgfm]$/))
    .map(({ reading }) => plainSpelling(toKatakana(reading).replaceAll('・', '')));
  return new Set(spellings);
}

/** Compiles the graph behind `isCommonKatakana`. */
export function compileKatakana(sources: Sources, prose: readonly Writing[], documents: readonly Writing[]): Buffer {
  const { names } = sources;
  const nameSet = katakanaNames(names);
  const isName = (word: string): boolean => nameSet.has(plainSpelling(word));
  const excluded = new Set(readWordList('excluded'));
  const endings = new Set(readWordList('company-endings').map(plainSpelling));
  const words: [Uint8Array, Use][] = [];

  function add(word: string, standing: Standing): void {
    if (!KATAKANA.test(word) || excluded.has(word)) return;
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
  const english = lowerCaseEnglish(sources);
  const companies = new Set(names.filter((entry) => hasTag(entry, /^c$/)).map(({ spelling }) => spelling));
  const inEdict = new Set<string>();
  for (const entry of commonEntries(sources)) {
    const word = entry.spelling.replaceAll('・', '');
    inEdict.add(word);
    if (companies.has(word)) continue;
    const isPlainEnglish = english.has(meaningsOf(entry)[0] ?? '') && word.length >= SHORTEST_PLAIN_LOAN;
    add(word, isPlainEnglish || hasTag(entry, /^(?:P|comp)$/) ? 'usual' : 'rare');
  }

  // IPADIC files some brands and people under common nouns, so its words never join a compound.
  for (const noun of readIpadicNouns()) if (!inEdict.has(noun)) add(noun, 'unsure');

  // The prose names a few people and companies. So a word that edict lacks is taken only if enamdict lacks it too.
  const known = new WordGraph(buildGraph(words));
  const counts = countEach(prose.flatMap(({ text }) => katakanaRuns(text)));
  // However often one project's documents say a word, it could be that project's own name.
  for (const [run, projects] of countSources(documents, katakanaRuns)) {
    counts.set(run, (counts.get(run) ?? 0) + (projects >= PUBLIC_FROM ? projects : 1));
  }
  for (const [run, count] of counts) {
    if (run.length <= SHORTEST_WORD || /^[ーッンァィゥェォャュョ]/.test(run)) continue;
    if (inEdict.has(run)) add(run, count >= CORE_COUNT ? 'core' : 'usual');
    else if (!isName(run) && !isWordOrCompound(known, run)) add(run, count >= USUAL_COUNT ? 'usual' : 'rare');
  }

  // A name that would pass as a compound is listed as a name.
  const unguarded = new WordGraph(buildGraph(words));
  for (const entry of names) {
    const name = entry.spelling.replaceAll('・', '');
    if (hasTag(entry, /^(?:pr|wk)$/) || counts.has(name) || !isWordOrCompound(unguarded, name)) continue;
    // A word keeps its own value, since the lower one wins.
    words.push([katakanaKey(name), Use.Name]);
  }
  return buildGraph(words);
}
