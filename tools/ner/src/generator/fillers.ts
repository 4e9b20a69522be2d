import { readPublicNames } from '../../../../packages/redact-ner/src/verdict/public/public-names.js';
import type { Example } from '../corpus.js';
import type { EdictEntry } from '../lexicon/edict.js';
import { findFrequentNames, type JapaneseName } from '../lexicon/frequent-names.js';
import type { Sources } from '../lexicon/sources.js';
import { capitalise, HIRAGANA, KANJI, KATAKANA, shortRomaji, toKatakana } from '../lexicon/spellings.js';
import type { Random } from '../random.js';
import { readWordList } from '../vocabulary/sources.js';
import { blendWords } from './coined-names.js';
import { escapePattern, type Filler, type Grammar } from './grammar.js';

/** How often a name comes from the long tail rather than from the frequent ones. */
const RARE = 0.3;
const LONGEST_PROSE = 70;
const CAPITALS = [...'ABCDEFGHIJKLMNOPRSTUVWYZ'];
/** The kanji that founders like, from which two-letter trade names are coined. */
const AUSPICIOUS = [
  ...'東西南北大中丸三日光栄和興陽成明信誠協共新昭豊永瑞翔星海山川松竹藤桜青白緑泉宝富福寿泰隆創清晴峰洋邦亜菱友央辰鶴亀鳳嶺凪蒼碧暁雲',
];
const SOMEONE =
  /(?<![ァ-ヶー\p{Script=Han}])(?:ユーザー?|開発者|利用者|担当者|管理者|メンバー|チーム|顧客|レビュアー?|あなた|私たち)(?=[がはにのとかへも])/u;

function oneOf(items: readonly string[]): Filler {
  return (random) => random.pick(items);
}

function mostly(frequent: readonly string[], rare: readonly string[]): Filler {
  return (random) => random.pick(random.chance(RARE) ? rare : frequent);
}

function between(lowest: number, highest: number): Filler {
  return (random) => String(lowest + random.below(highest - lowest + 1));
}

function repeat(count: number, random: Random, items: readonly string[]): string {
  return Array.from({ length: count }, () => random.pick(items)).join('');
}

function withCode(entries: readonly EdictEntry[], ...codes: string[]): EdictEntry[] {
  return entries.filter((entry) => codes.some((code) => entry.codes.has(code)));
}

function spellings(
  entries: readonly { spelling: string }[],
  script: RegExp,
  shortest: number,
  longest: number,
): string[] {
  const fits = (word: string): boolean => script.test(word) && word.length >= shortest && word.length <= longest;
  return entries.map(({ spelling }) => spelling).filter(fits);
}

function japaneseNameFillers(
  symbol: string,
  frequent: readonly JapaneseName[],
  all: readonly EdictEntry[],
): Record<string, Filler> {
  const native = all.filter(({ reading, gloss }) => HIRAGANA.test(reading) && /^[A-Z][a-z]{2,9}$/.test(gloss));
  const reading = mostly(
    frequent.map((name) => name.reading),
    native.map((name) => name.reading),
  );
  return {
    [symbol]: mostly(spellings(frequent, /./, 1, 4), spellings(native, KANJI, 1, 3)),
    [`${symbol}-hiragana`]: reading,
    [`${symbol}-katakana`]: (random) => toKatakana(reading(random)),
    [`${symbol}-romaji`]: mostly(
      frequent.flatMap(({ romaji }) => romaji ?? []),
      native.map(({ gloss }) => shortRomaji(gloss)),
    ),
  };
}

function nameFillers(sources: Sources): Record<string, Filler> {
  const { names, people, companies, jumanNouns, jumanNames, jumanTitles } = sources;
  const { surnames, givenNames, englishFirst, englishLast } = findFrequentNames(sources);
  const plainPeople = people.filter((name) => /^[A-Z][a-z]{2,}$/.test(name));
  const foreign = spellings(withCode(names, 's', 'g', 'f', 'm', 'u'), KATAKANA, 2, 8);
  const firms = withCode(names, 'c');
  const romaji = surnames.flatMap((name) => name.romaji ?? []);
  const plainCompanies = companies.filter((name) => /^[A-Z][a-z]{3,}$/.test(name));
  const places = jumanNames.filter(({ notes }) => notes.includes('地名:日本'));
  const organisations = jumanNames.filter(({ kind }) => kind === '組織名');
  const articles = jumanTitles.filter(({ notes }) => /上位語:\S*(?:企業|会社|メーカー|出版社)\//.test(notes));
  const nature = jumanNouns.filter(
    ({ spelling, notes }) => /カテゴリ:(?:植物|動物|色|自然物) /.test(`${notes} `) && spelling.length > 1,
  );
  const katakanaModels = [...spellings(firms, KATAKANA, 3, 8), ...surnames.map(({ reading }) => toKatakana(reading))];
  const nativeBlend = blendWords(katakanaModels, 3, 7);
  const foreignBlend = blendWords(foreign, 3, 7);
  const latinBlend = blendWords([...plainCompanies, ...plainCompanies, ...romaji], 4, 9);
  return {
    ...japaneseNameFillers('surname', surnames, withCode(names, 's')),
    ...japaneseNameFillers('given', givenNames, withCode(names, 'g', 'f', 'm')),
    'foreign-katakana': mostly(
      names
        .filter(({ spelling, gloss }) => KATAKANA.test(spelling) && englishFirst.includes(gloss))
        .map(({ spelling }) => spelling),
      foreign,
    ),
    'english-first': mostly(englishFirst, plainPeople),
    'english-last': (random) => random.pick(random.chance(RARE) ? englishLast : plainPeople),
    town: mostly(spellings(places, KANJI, 2, 3), spellings(withCode(names, 'p'), KANJI, 2, 3)),
    'listed-company': oneOf(spellings(firms, /^(?!.*線$)[^A-Za-z]+$/, 2, 10)),
    'famous-company': oneOf(spellings(organisations, /./, 2, 12)),
    'article-company': oneOf(spellings(articles, /./, 2, 14)),
    'nature-word': oneOf(spellings(nature, /^(?:[ぁ-ゖ]+|[ァ-ヶー]+|\p{Script=Han}+)$/u, 2, 5)),
    'coined-kanji': (random) => repeat(2, random, AUSPICIOUS),
    'coined-katakana': (random) => (random.chance(0.5) ? nativeBlend : foreignBlend)(random),
    'coined-latin': (random) => capitalise(latinBlend(random)),
    initials: (random) => repeat(2 + random.below(2), random, CAPITALS),
  };
}

function wordFillers(
  { words, english, software, jumanNouns }: Sources,
  prose: readonly string[],
): Record<string, Filler> {
  const nouns = withCode(words, 'n').filter(({ gloss }) => /^[a-z]/.test(gloss));
  const frequent = withCode(nouns, 'P');
  const lowerCase = english.filter((word) => /^[a-z]{3,10}$/.test(word));
  const roles = jumanNouns.filter(
    ({ spelling, notes }) => notes.includes(`代表表記:${spelling}/`) && /カテゴリ:人(?: |$)/.test(notes),
  );
  const doers = nouns.filter(({ gloss }) => /(?:[eo]r|ist|ant|staff)$/.test(gloss));
  const proseNouns = prose.flatMap(
    (line) => line.match(/(?<=^|[、。はがをのにで])[ァ-ヶー\p{Script=Han}]{3,12}(?=[はがをのにで])/gu) ?? [],
  );
  return {
    'katakana-word': mostly(spellings(frequent, KATAKANA, 3, 8), spellings(withCode(nouns, 'comp'), KATAKANA, 3, 14)),
    'common-noun': oneOf(spellings(frequent, KANJI, 2, 4)),
    term: oneOf(spellings(nouns, /^[ァ-ヶー\p{Script=Han}]+$/u, 3, 9)),
    jargon: oneOf(['business', 'everyday', 'software'].flatMap(readWordList)),
    'katakana-role': oneOf(spellings(doers, KATAKANA, 4, 12)),
    'role-noun': oneOf(spellings(roles, /^[^ぁ-ゖ]+$/, 2, 8)),
    'prose-noun': oneOf([...new Set(proseNouns)]),
    prose: oneOf(prose),
    'english-word': oneOf(lowerCase.filter((word) => !/(?:s|ed|ing|ly|est)$/.test(word))),
    'short-english': oneOf(lowerCase.filter((word) => word.length <= 5 && !/(?:s|ed)$/.test(word))),
    'mimetic-word': oneOf(spellings(withCode(words, 'on-mim'), /^(..)\1$|^...り$/, 4, 4)),
    'english-verbal': oneOf(lowerCase.filter((word) => /(?:ed|ing)$/.test(word))),
    'software-word': oneOf(software),
    public: oneOf(readPublicNames()),
    capital: oneOf(CAPITALS),
    digit: between(1, 9),
    number: between(2, 300),
    month: between(1, 12),
    day: between(1, 28),
    hex: (random) => repeat(7, random, [...'0123456789abcdef']),
  };
}

/** Gives the grammar the symbols that come from word lists and from real software writing. */
export function addFillers(grammar: Grammar, sources: Sources, proseLines: readonly Example[]): void {
  const prose = proseLines.map(({ text }) => text).filter((line) => line.length <= LONGEST_PROSE);
  for (const [symbol, filler] of Object.entries({ ...nameFillers(sources), ...wordFillers(sources, prose) })) {
    grammar.fill(symbol, filler);
  }
  // Real sentences with a name where they said "the user" keep the tagger from learning that software writing has none.
  const aboutSomeone = prose.filter((line) => SOMEONE.test(line));
  grammar.define(
    'prose-about-someone',
    aboutSomeone.map((line) => escapePattern(line).replace(SOMEONE, '{<named>|<named>|<c>|<ch>}')),
  );
}
