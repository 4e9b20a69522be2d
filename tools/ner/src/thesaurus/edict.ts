// Translations and spellings come straight from edict. Two Japanese words are synonyms as far as they share translations.
import { INFLECTIONS } from '../../../../packages/memory-search/src/matching/japanese-terms.js';
import { INFLECTS } from '../../../../packages/memory-search/src/thesaurus.js';
import type { Writing } from '../documents.js';
import { groupBy } from '../groups.js';
import { hasTag, readEdict, TAGS, type EdictEntry } from '../lexicon/edict.js';
import { isLatin, isWord, type Links } from './links.js';
import { countUses } from './usage.js';

interface Word {
  readonly written: string;
  readonly reading: string;
  /** Each English meaning, and how central it is to the word, up to 1. */
  readonly meanings: ReadonlyMap<string, number>;
  readonly isCommon: boolean;
  /** The same for the spellings of one word. */
  readonly identity: string;
}

const DISUSED = /\((?:arch|obs|obsc|vulg|derog|X|rare)\)/;
const FALL = { eachSense: 0.85, eachGloss: 0.92 };
/** One translation in common is too little to make a hit: both 予約 and 契約 can be a contract. */
const ONE_SHARED_MEANING = 0.48;
const LEAST_SHARED = 0.2;
/** Most of the dictionary is rare words, so only the short ones fit, with their main meanings and closest synonyms. */
const RARE = { length: 4, centrality: 0.9, leastShared: 0.36, synonyms: 2 };

const isKatakanaWord = ({ written }: Word): boolean => /^[ァ-ヺー]+$/.test(written);

function meaningsOf({ glosses }: EdictEntry): Map<string, number> {
  const meanings = new Map<string, number>();
  let [sense, place, tags] = [-1, 0, ''];
  for (const gloss of glosses.filter((each) => each !== '(P)')) {
    const lead = TAGS.exec(gloss)![0];
    if (sense < 0 || /\(\d+\)/.test(lead)) [sense, place, tags] = [sense + 1, 0, lead];
    const meaning = gloss
      .replace(/\([^()]*\)/g, '')
      .trim()
      .replace(/^(?:to be|to|an?|the|being) /, '');
    const centrality = (tags.includes('(comp)') ? 1 : FALL.eachSense ** sense) * FALL.eachGloss ** place++;
    if (isLatin(meaning) && !DISUSED.test(tags) && !meanings.has(meaning)) meanings.set(meaning, centrality);
  }
  return meanings;
}

function toWord(entry: EdictEntry): Word {
  const inflects = /^\((?:v[15z]|adj-i\b)/.test(entry.glosses[0]!) && entry.spelling.slice(-1) in INFLECTIONS;
  const mark = inflects ? INFLECTS : '';
  return {
    written: entry.spelling + mark,
    reading: entry.reading + mark,
    meanings: meaningsOf(entry),
    isCommon: hasTag(entry, /^(?:P|comp)$/),
    identity: entry.glosses
      .filter((each) => each !== '(P)')
      .join('/')
      .replace(/\((?:ik|iK|io|oK|ok|ateji)\) /g, ''),
  };
}

/** Gives the words that are in use. */
export function addEdict(links: Links, writings: readonly Writing[]): string[] {
  const entries = readEdict('edict')
    .map(toWord)
    .filter(({ written, meanings }) => isWord(written) && !isLatin(written) && meanings.size > 0);
  const usesOf = countUses(
    entries.map(({ written }) => written),
    writings,
  );
  /** How likely a project's notes are to have the word, up to 1. */
  const familiarity = ({ written, isCommon }: Word): number =>
    Math.min(1, (isCommon ? 0.6 : 0.45) + Math.log10(1 + usesOf(written)) / 5);
  const isInUse = (word: Word): boolean => word.isCommon || usesOf(word.written) > 0;
  const all = entries.filter((word) => isInUse(word) || isKatakanaWord(word) || word.written.length <= RARE.length);

  for (const spellings of groupBy(
    all,
    ({ identity, written, reading }) => identity + (written === reading ? '' : reading),
  ).values()) {
    // A disused spelling leads to the usual one, but is not worth looking for.
    const usual = spellings.some(isInUse) ? spellings.filter(isInUse) : spellings;
    for (const from of spellings) for (const to of usual) links.add(from.written, to.written, 1);
  }
  const translated = new Set(all.filter(isInUse).flatMap(({ meanings }) => [...meanings.keys()]));
  for (const word of all) {
    const { written, reading, meanings } = word;
    links.know(written);
    if (isInUse(word) && reading.length > 2) links.add(reading, written, familiarity(word));
    if (isInUse(word) && reading.length > 4) links.add(written, reading, familiarity(word));
    for (const [meaning, centrality] of meanings) {
      if (!isInUse(word) && (centrality < RARE.centrality || meaning.split(' ').length > 2)) continue;
      // A rare word is looked for only for an English word that has no other translation.
      if (isInUse(word) || !(translated.has(meaning) || meaning.includes(' ')))
        links.add(meaning, written, Math.sqrt(centrality) * familiarity(word));
      if (centrality > 0.5) links.add(written, meaning, centrality * 0.8);
    }
  }

  const uses = all
    .filter(isInUse)
    .flatMap((word) => Array.from(word.meanings, ([meaning, centrality]) => ({ word, centrality, meaning })));
  const byMeaning = groupBy(uses, ({ meaning }) => meaning);
  for (const word of all) {
    const { written, meanings } = word;
    const shared = new Map<Word, number>();
    for (const [meaning, centrality] of meanings) {
      for (const other of byMeaning.get(meaning) ?? []) {
        const part = ONE_SHARED_MEANING * centrality * other.centrality;
        shared.set(other.word, 1 - (1 - (shared.get(other.word) ?? 0)) * (1 - part));
      }
    }
    const synonyms = Array.from(shared, ([other, share]) => ({ other, likeness: share * familiarity(other) }))
      .filter(({ other, likeness }) => other !== word && likeness >= (isInUse(word) ? LEAST_SHARED : RARE.leastShared))
      .sort((a, b) => b.likeness - a.likeness);
    for (const { other, likeness } of isInUse(word) ? synonyms : synonyms.slice(0, RARE.synonyms)) {
      links.add(written, other.written, likeness);
    }
  }
  return all.filter(isInUse).map(({ written }) => written);
}
