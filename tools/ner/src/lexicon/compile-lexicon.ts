import { hashText } from '../../../../packages/redact-ner/src/tagger/hashing.js';
import { Lexicon, Listed, MEANING_SHIFT } from '../../../../packages/redact-ner/src/tagger/lexicon.js';
import { readPublicNames } from '../../../../packages/redact-ner/src/verdict/public/public-names.js';
import type { Grammar } from '../generator/grammar.js';
import { countEach } from '../groups.js';
import type { EdictEntry } from './edict.js';
import { findFrequentNames } from './frequent-names.js';
import type { Sources } from './sources.js';
import { HIRAGANA, KANJI, KATAKANA, shortRomaji, toKatakana } from './spellings.js';

const NAME_CODES: Readonly<Record<string, number>> = {
  s: Listed.Surname,
  g: Listed.GivenName,
  f: Listed.GivenName,
  m: Listed.GivenName,
  u: Listed.OtherName,
  h: Listed.OtherName,
  p: Listed.Place,
  st: Listed.Place,
  c: Listed.Organisation,
  o: Listed.Organisation,
  pr: Listed.Product,
  wk: Listed.Product,
};
const JUMAN_KINDS: Readonly<Record<string, number>> = {
  人名: Listed.OtherName,
  地名: Listed.Place,
  組織名: Listed.Organisation,
};
const JUMAN_ENDINGS = {
  人名末尾: Listed.AfterPerson,
  組織名末尾: Listed.AfterOrganisation,
  地名末尾: Listed.AfterPlace,
};
/** The grammar's word lists that also go into the lexicon. */
const OWN_LISTS: readonly (readonly [flags: number, lists: readonly string[]])[] = [
  [Listed.Role, ['role', 'job', 'title', 'department', 'party', 'polite-word']],
  [Listed.AfterPerson, ['title']],
  [Listed.AfterOrganisation, ['kanji-trade', 'katakana-trade', 'english-trade', 'institution', 'trade-noun']],
  [Listed.Software, ['software-katakana', 'acronym', 'work-noun', 'artefact']],
  [Listed.Organisation, ['household-company', 'placeholder-company']],
  [Listed.Vendor, ['vendor']],
  [Listed.FrequentName, ['world-first', 'world-last', 'asian-katakana']],
];
const PARTY_CATEGORY = /(?:^|;)(?:人|組織・団体|場所-施設)(?:;|$)/;
/** The English for a loanword that names someone by what they do. */
const DOER = /^[a-z -]+(?:[eo]r|ist|ant|ian|ee|man|staff|team)$/;
const HONORIFICS = ['さん', '様', 'さま', '氏', 'くん', '君', 'ちゃん', '殿', 'san', 'sama'];
const LEGAL_FORMS = ['社', 'Inc', 'Ltd', 'LLC', 'Co', 'GmbH', 'Corporation'];
/** Longer entries are made of shorter ones, and would only add to the size. */
const LONGEST_KANJI_ENTRY = 6;
const LONGEST_KANJI_NAME = 3;
const LONGEST_PLACE_READING = 5;
/** A kind of thing that Wikipedia has this many articles on, such as 企業 or 鳥類, is a meaning of its own. */
const FREQUENT_HYPERNYM = 60;

class LexiconBuilder {
  readonly entries = new Map<number, number>();
  readonly #meanings = new Map<string, number>();

  add(spelling: string, flags: number): void {
    if (spelling.length > LONGEST_KANJI_ENTRY && /\p{Script=Han}/u.test(spelling) && flags !== Listed.Organisation)
      return;
    const hash = hashText(spelling);
    if (hash !== 0 && flags !== 0) this.entries.set(hash, (this.entries.get(hash) ?? 0) | flags);
  }

  /** The first meaning given to a spelling stays. */
  addMeaning(spelling: string, meaning: string): void {
    if ((this.entries.get(hashText(spelling)) ?? 0) >>> MEANING_SHIFT !== 0) return;
    if (!this.#meanings.has(meaning)) this.#meanings.set(meaning, this.#meanings.size + 1);
    this.add(spelling, this.#meanings.get(meaning)! << MEANING_SHIFT);
  }
}

function addName(builder: LexiconBuilder, { spelling, reading, codes, gloss }: EdictEntry): void {
  let flags = 0;
  for (const code of codes) flags |= NAME_CODES[code] ?? 0;
  if (KANJI.test(spelling) && spelling.length > LONGEST_KANJI_NAME && (flags & Listed.Organisation) === 0) return;
  builder.add(spelling, flags);
  const isOneWord = /^[A-Z][a-z']+$/.test(gloss);
  if (HIRAGANA.test(reading) && flags & (Listed.Surname | Listed.GivenName)) {
    for (const form of [reading, toKatakana(reading)]) builder.add(form, Listed.NameReading);
    if (isOneWord) builder.add(shortRomaji(gloss), Listed.NameReading);
  } else if (HIRAGANA.test(reading) && flags & Listed.Place) {
    if (reading.length <= LONGEST_PLACE_READING) builder.add(reading, Listed.Place);
  } else if (flags & Listed.Organisation || (isOneWord && KATAKANA.test(spelling))) {
    builder.add(gloss, flags);
  }
}

function addWord(builder: LexiconBuilder, { spelling, reading, codes, gloss }: EdictEntry): void {
  // EDICT has countries, firms and the like too, and only the capital of the gloss tells them apart.
  const isProper = /^[A-Z][a-z]/.test(gloss) && !codes.has('comp');
  const flags = isProper ? Listed.Capitalised : Listed.Common | (codes.has('P') ? Listed.FrequentWord : 0);
  builder.add(spelling, flags | (codes.has('comp') ? Listed.Software : 0));
  if (KATAKANA.test(spelling) && DOER.test(gloss)) builder.add(spelling, Listed.Party);
  if (codes.has('P') || codes.has('uk')) builder.add(reading, flags & ~Listed.FrequentWord);
}

/** wamerican is small. EDICT's glosses have the rest of educated English. */
function addGlossWords(builder: LexiconBuilder, { words }: Sources): void {
  const seen = new Set<string>();
  for (const word of words.flatMap(({ english }) => english.match(/(?<![\w'-])[a-z]{5,}(?![\w'-])/g) ?? [])) {
    const isName = (builder.entries.get(hashText(word)) ?? 0) & Listed.NameReading;
    if (seen.has(word) && !isName) builder.add(word, Listed.Common);
    seen.add(word);
  }
}

function addJuman(builder: LexiconBuilder, { jumanNouns, jumanNames, jumanTitles }: Sources): void {
  const categories = new Map<string, string>();
  for (const { spelling, notes } of jumanNouns) {
    // JUMAN also lists each word spelt out in kana, which would make every short name a word.
    if (HIRAGANA.test(spelling) && !notes.includes(`代表表記:${spelling}/`)) continue;
    const category = /カテゴリ:(\S+)/.exec(notes)?.[1]?.split(';').slice(0, 2).join(';');
    if (category !== undefined) {
      builder.addMeaning(spelling, category);
      if (PARTY_CATEGORY.test(category)) builder.add(spelling, Listed.Party);
      if (!categories.has(spelling)) categories.set(spelling, category);
    }
    for (const [note, flag] of Object.entries(JUMAN_ENDINGS)) if (notes.includes(note)) builder.add(spelling, flag);
  }
  for (const { spelling, kind } of jumanNames) {
    builder.add(spelling, JUMAN_KINDS[kind] ?? 0);
    builder.addMeaning(spelling, `known ${kind}`);
  }

  const hypernymOf = (notes: string): string => /Wikipedia上位語:([^/ ]+)/.exec(notes)?.[1] ?? '';
  const counts = countEach(jumanTitles.map(({ notes }) => hypernymOf(notes)));
  for (const { spelling, kind, notes } of jumanTitles) {
    builder.add(spelling, JUMAN_KINDS[kind] ?? 0);
    const hypernym = hypernymOf(notes);
    const category = Array.from(hypernym, (_, at) => categories.get(hypernym.slice(at)))
      .find(Boolean)
      ?.split(';')[0];
    const isFrequent = counts.get(hypernym)! >= FREQUENT_HYPERNYM;
    builder.addMeaning(spelling, `article ${isFrequent ? hypernym : category}`);
  }
}

function addFrequentNames(builder: LexiconBuilder, sources: Sources): void {
  const { surnames, givenNames, englishFirst, englishLast } = findFrequentNames(sources);
  for (const { spelling, reading, romaji = '' } of [...surnames, ...givenNames]) {
    for (const form of [spelling, reading, toKatakana(reading), romaji]) builder.add(form, Listed.FrequentName);
  }
  for (const name of englishFirst) builder.add(name, Listed.FrequentName | Listed.GivenName);
  for (const name of englishLast) builder.add(name, Listed.FrequentName | Listed.Surname);
}

/** The bytes of lexicon.bin. */
export function compileLexicon(sources: Sources, grammar: Grammar, publicWords: readonly string[]): Buffer {
  const builder = new LexiconBuilder();
  for (const name of sources.names) addName(builder, name);
  for (const word of sources.words) addWord(builder, word);
  addGlossWords(builder, sources);
  addJuman(builder, sources);
  addFrequentNames(builder, sources);
  for (const word of sources.english) builder.add(word, /^\p{Lu}/u.test(word) ? Listed.Capitalised : Listed.Common);
  for (const name of sources.people) builder.add(name, Listed.OtherName);
  for (const name of sources.companies) builder.add(name, Listed.Organisation);
  for (const word of publicWords) builder.add(word, Listed.Software);
  for (const name of readPublicNames()) builder.add(name, Listed.PublicName);
  for (const word of HONORIFICS) builder.add(word, Listed.AfterPerson);
  for (const word of LEGAL_FORMS) builder.add(word, Listed.AfterOrganisation | Listed.Common);
  for (const [flags, lists] of OWN_LISTS) {
    for (const word of lists.flatMap((list) => grammar.wordsOf(list))) builder.add(word, flags);
  }
  return Lexicon.pack(builder.entries);
}
