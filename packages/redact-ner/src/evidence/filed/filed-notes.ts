import { fold, type Span } from '@sumikeshi/text';
import type { FindOptions, KnownNames, Mention } from '../../forms/known-names.js';
import { soundCluesOfWord } from '../../forms/sound-clues.js';
import { spokenWordsOf } from '../../forms/spoken-words.js';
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
  readonly #soundClues = new Memo<string[]>();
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
    const all = this.#openings.name.cluesIn(words.text);
    const spoken = spokenWordsOf(words, lists).filter(({ written, heard }) => {
      const filed = this.#soundClues.get(written, () =>
        soundCluesOfWord(heard).filter((clue) => this.#archive.has(clue)),
      );
      for (const clue of filed) all.add(clue);
      return filed.length > 0;
    });
    return this.#study(this.#names, [...all], this.#learn).find(words, { ...options, spoken });
  }

  findValues(text: string): Span[] {
    return this.#study(this.#values, [...this.#openings.value.cluesIn(text)], valuesOfTexts).findIn(text);
  }

  #study<Known>(memo: Memo<Known>, clues: string[], learn: (texts: readonly string[]) => Known): Known {
    return memo.get(clues.sort().join('\n'), () => learn([...folded(this.#archive.oneOfEachKind(clues))]));
  }
}
