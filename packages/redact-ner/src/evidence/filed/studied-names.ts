import { HeldForms } from '../../forms/form-index.js';
import { KnownNames } from '../../forms/known-names.js';
import type { WordLists } from '../../vocabulary/word-lists.js';
import { folded, type LearnNames } from '../notes.js';
import type { Archive } from './archive.js';

/** Fewer take too little time to be worth the memory of keeping them. */
const MANY_NAMES = 500;

/** The sure names in the notes that some clues lead to. More clues may be followed later, and no note is read twice. */
export class StudiedNames {
  readonly names: KnownNames;
  readonly #archive: Archive;
  readonly #learn: LearnNames;
  readonly #forms: HeldForms;
  readonly #clues = new Set<string>();
  readonly #orders = new Set<number>();
  #nameCount = 0;

  constructor(archive: Archive, learn: LearnNames, lists: WordLists) {
    this.#archive = archive;
    this.#learn = learn;
    this.#forms = new HeldForms(lists);
    this.names = new KnownNames(this.#forms, lists);
  }

  /** Each part of a long list of names has clues to most of the others, so studying afresh for each would be quadratic. */
  get isWorthKeeping(): boolean {
    return this.#nameCount >= MANY_NAMES && this.#orders.size > 0;
  }

  follow(clues: Iterable<string>): this {
    const fresh = [...clues].filter((clue) => !this.#clues.has(clue));
    // If a note cannot be read, nothing may count as followed.
    const notes = [...folded(this.#archive.oneOfEachKind(fresh, this.#orders))];
    for (const note of notes) {
      const facts = this.#learn(note);
      this.#forms.add(facts, note.order);
      this.#nameCount += facts.length;
    }
    for (const { order } of notes) if (order !== undefined) this.#orders.add(order);
    for (const clue of fresh) this.#clues.add(clue);
    return this;
  }
}
