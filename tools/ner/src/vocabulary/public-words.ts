import { getDomain } from 'tldts';
import type { Tokenizer } from '../../../../packages/redact-ner/src/tokenizer/tokenizer.js';
import { readPublicNames } from '../../../../packages/redact-ner/src/verdict/public/public-names.js';
import { Public, publicKey } from '../../../../packages/redact-ner/src/vocabulary/vocabulary.js';
import { identifierParts, isJapanese } from '../../../../packages/redact-ner/src/words/scripts.js';
import { partOfSpeech, splitWords, surfaceOf, UNKNOWN } from '../../../../packages/redact-ner/src/words/words.js';
import { sharedBy, type Writing } from '../documents.js';
import { findFrequentNames } from '../lexicon/frequent-names.js';
import type { Sources } from '../lexicon/sources.js';
import { toKatakana } from '../lexicon/spellings.js';
import { buildGraph } from './build-graph.js';
import { readWordList } from './sources.js';

const LATIN_WORD = /[A-Za-z][A-Za-z\d]{1,30}/g;
const JAPANESE_RUN = /[ァ-ヶー]{2,}|\p{Script=Han}{2,}/gu;
const LINK = /https?:\/\/([\w.-]+)/g;
const REPOSITORY_OWNER = /github\.com\/([\w-]+)\//g;
const LONGEST_RUN = 16;

function wordsIn(text: string, tokenizer: Tokenizer): Set<string> {
  const prose = text.replace(/https?:\/\/\S+/g, ' ');
  const found = new Set<string>();
  for (const [word] of prose.matchAll(LATIN_WORD)) {
    for (const part of [word, ...identifierParts(word)]) found.add(part.toLowerCase());
  }
  const words = splitWords(prose, tokenizer);
  for (let index = 0; index < words.count; index++) {
    if (isJapanese(words.scripts[index]!)) found.add(surfaceOf(words, index));
  }
  for (const [run] of prose.matchAll(JAPANESE_RUN)) if (run.length <= LONGEST_RUN) found.add(run);
  return found;
}

/** Manuals are full of sample people, and of places and firms. None of those may become a word that is safe to show. */
function nameTest(sources: Sources, tokenizer: Tokenizer): (word: string) => boolean {
  const { surnames, givenNames, englishFirst, englishLast } = findFrequentNames(sources);
  const names = new Set([
    ...[...surnames, ...givenNames].flatMap(({ spelling, reading, romaji = '' }) => [
      spelling,
      toKatakana(reading),
      romaji.toLowerCase(),
    ]),
    ...[...englishFirst, ...englishLast].map((name) => name.toLowerCase()),
  ]);
  return (word) => {
    if (names.has(word.toLowerCase())) return true;
    const words = splitWords(word, tokenizer);
    return words.count === 1 && words.rarities[0] !== UNKNOWN && partOfSpeech(words, 0).includes('固有名詞');
  };
}

/** The words of software writing that several projects share, and those of the programming word lists. */
export function findPublicWords(writings: readonly Writing[], sources: Sources, tokenizer: Tokenizer): string[] {
  const isName = nameTest(sources, tokenizer);
  const words = [...sharedBy(writings, (text) => wordsIn(text, tokenizer)), ...sources.software, ...sources.code];
  return words.filter((word) => word.length > 1 && !isName(word));
}

/** Compiles the graph behind `isPublic`. */
export function compilePublicWords(writings: readonly Writing[], sources: Sources, tokenizer: Tokenizer): Buffer {
  const isName = nameTest(sources, tokenizer);
  const english = new Set(sources.english);
  const sites = sharedBy(writings, (text) => Array.from(text.matchAll(LINK), ([, host]) => getDomain(host!) ?? ''));
  const owners = sharedBy(writings, (text) =>
    Array.from(text.matchAll(REPOSITORY_OWNER), ([, owner]) => owner!.toLowerCase()),
  );
  // A tool that is named with an ordinary word may share it with a client.
  const tools = [...sources.tools.filter((tool) => !isName(tool) && !english.has(tool)), ...readPublicNames()];
  const lists: readonly (readonly [Public, readonly string[]])[] = [
    [Public.Word, [...findPublicWords(writings, sources, tokenizer), ...readPublicNames()]],
    [Public.Tool, tools],
    [Public.Site, [...sites, ...readWordList('sites')]],
    [Public.Owner, [...owners, ...readWordList('repository-owners')]],
  ];
  return buildGraph(lists.flatMap(([kind, words]) => words.map((word) => [publicKey(kind, word), 1] as const)));
}
