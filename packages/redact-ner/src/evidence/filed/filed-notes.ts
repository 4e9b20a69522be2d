import { fold, type Range, type Span } from '@sumikeshi/text';
import type { FindOptions, KnownNames, Mention } from '../../forms/known-names.js';
import { soundCluesOfWord } from '../../forms/sound-clues.js';
import { visitSpokenWords } from '../../forms/spoken-words.js';
import { Memo } from '../../memo.js';
import { findTurns } from '../../names/marked/people-lists.js';
import type { KnownValues } from '../../patterns/known-values.js';
import type { WordLists } from '../../vocabulary/word-lists.js';
import type { Words } from '../../words/words.js';
import { valuesOfTexts, type LearnNames, type Notes } from '../notes.js';
import type { Archive } from './archive.js';
import { turnKeyOf } from './filing.js';
import { visitCasedGrams, visitGrams } from './grams.js';
import { Openings } from './openings.js';

/** Counted in clues. */
const MOST_REMEMBERED = 1 << 10;

interface SpokenWord extends Range {
  readonly clues: readonly string[];
}

/** Every project is asked about the same words. */
const spokenWords = new WeakMap<Words, readonly SpokenWord[]>();

function spokenWordsOf(words: Words, lists: WordLists): readonly SpokenWord[] {
  if (!spokenWords.has(words)) {
    const spoken: SpokenWord[] = [];
    const byWord = new Memo<string[]>(Infinity);
    visitSpokenWords(words, lists.isOrdinary, (start, end) => {
      const clues = byWord.get(words.text.slice(start, end), (written) => soundCluesOfWord(written, lists));
      if (clues.length > 0) spoken.push({ start, end, clues });
    });
    spokenWords.set(words, spoken);
  }
  return spokenWords.get(words)!;
}

function* folded(texts: Iterable<string>): Generator<string> {
  for (const text of texts) yield fold(text).text;
}

const sizeOfClues = (_: unknown, clues: string): number => clues.split('\n').length;

/**
 * Notes in an archive. For each text that is judged, only those that share a clue with it are studied, afresh and in
 * their own order. So the verdict is the one that studying them all would give, whatever was asked before.
 */
export class FiledNotes implements Notes {
  readonly #archive: Archive;
  readonly #learn: LearnNames;
  readonly #openings: { readonly name: Openings; readonly value: Openings };
  readonly #names = new Memo<KnownNames>(MOST_REMEMBERED, sizeOfClues);
  readonly #values = new Memo<KnownValues>(MOST_REMEMBERED, sizeOfClues);

  constructor(archive: Archive, learn: LearnNames) {
    this.#archive = archive;
    this.#learn = learn;
    this.#openings = { name: new Openings(archive, 'name'), value: new Openings(archive, 'value') };
  }

  has(word: string): boolean {
    const grams = new Set<string>();
    visitGrams(word, (gram) => grams.add(gram));
    const lowered = word.toLowerCase();
    for (const text of folded(this.#archive.withAll([...grams]))) if (text.toLowerCase().includes(lowered)) return true;
    return false;
  }

  textsWith(word: string): Iterable<string> {
    const grams = new Set<string>();
    for (const visit of [visitGrams, visitCasedGrams]) visit(word, (gram) => grams.add(gram));
    return folded(this.#archive.withAll([...grams]));
  }

  turnsOf(name: string, enough: number): number {
    let turns = 0;
    for (const text of folded(this.#archive.withAll([turnKeyOf(name)]))) {
      if ((turns += findTurns(text).filter((speaker) => speaker === name).length) >= enough) break;
    }
    return turns;
  }

  findMentions(words: Words, options: FindOptions, lists: WordLists): Mention[] {
    const isFiled = (clue: string): boolean => this.#archive.has(clue);
    const spoken = spokenWordsOf(words, lists).filter(({ clues }) => clues.some(isFiled));
    const all = this.#openings.name.cluesIn(words.text);
    for (const { clues } of spoken) for (const clue of clues.filter(isFiled)) all.add(clue);
    return this.#study(this.#names, [...all], this.#learn).find(words, { ...options, spoken });
  }

  findValues(text: string): Span[] {
    return this.#study(this.#values, [...this.#openings.value.cluesIn(text)], valuesOfTexts).findIn(text);
  }

  #study<Known>(memo: Memo<Known>, clues: string[], learn: (texts: readonly string[]) => Known): Known {
    return memo.get(clues.sort().join('\n'), () => learn([...folded(this.#archive.oneOfEachKind(clues))]));
  }
}
