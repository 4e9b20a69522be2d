import type { WordLists } from '../vocabulary/word-lists.js';
import { PhraseIndex } from '../words/phrase-index.js';
import { formsOf, type Fact, type Form } from './name-forms.js';
import { CLUE_LETTERS, soundCluesOfForm } from './sound-clues.js';

/** The forms of some names, each with a number, and the ways to look them up. */
export interface FormIndex {
  formAt(number: number): Form;
  /** Of two forms that fit a word, the one that precedes is taken. */
  precedes(number: number, other: number): boolean;
  readonly spellings: PhraseIndex<number>;
  /** Whether any form is looked for by its sound. */
  readonly isSpoken: boolean;
  /** How many letters a clue has. */
  readonly letters: number;
  /** The spoken forms that have a clue, and perhaps a few others. A later answer only has more at its end. */
  withClue(clue: string): readonly number[];
}

/** A spelling that is one name, and short for another, is taken for the first of the two. */
export function spellingIndex(
  isWhole: (number: number) => boolean,
  precedes: FormIndex['precedes'],
): PhraseIndex<number> {
  return new PhraseIndex((later, earlier) =>
    isWhole(later) === isWhole(earlier) ? precedes(later, earlier) : isWhole(later),
  );
}

/** The numbers of a list that may grow, filed under their keys only when some are asked for. */
export class ByKey {
  readonly #keysOf: (number: number) => readonly string[];
  readonly #filed = new Map<string, number[]>();
  #done = 0;

  constructor(keysOf: (number: number) => readonly string[]) {
    this.#keysOf = keysOf;
  }

  among(numbers: readonly number[], wanted: string): readonly number[] {
    for (; this.#done < numbers.length; this.#done++) {
      const number = numbers[this.#done]!;
      for (const key of this.#keysOf(number)) {
        const others = this.#filed.get(key);
        if (others === undefined) this.#filed.set(key, [number]);
        else if (others.at(-1) !== number) others.push(number);
      }
    }
    return this.#filed.get(wanted) ?? [];
  }
}

/** The forms of names that are at hand. More may be added at any time. */
export class HeldForms implements FormIndex {
  readonly letters = CLUE_LETTERS.few;
  readonly spellings = spellingIndex((number) => this.formAt(number).isWhole, this.precedes.bind(this));
  readonly #lists: WordLists;
  readonly #forms: Form[] = [];
  readonly #orders: number[] = [];
  readonly #spoken: number[] = [];
  /** The least order that each name has been given. */
  readonly #seen = new Map<string, number>();
  /** For each way of hearing. Many texts have no word to hear in a given way, so its clues are never worked out. */
  readonly #byClue = new Map<string, ByKey>();

  constructor(lists: WordLists) {
    this.#lists = lists;
  }

  get isSpoken(): boolean {
    return this.#spoken.length > 0;
  }

  /** Names precede those of a greater `order`, and those of the same that are added later. */
  add(facts: readonly Fact[], order = 0): this {
    for (const fact of facts) {
      // A person and a company of one name have different short forms.
      const key = `${fact.asSpelt} ${fact.type} ${fact.name}`;
      if ((this.#seen.get(key) ?? Infinity) <= order) continue;
      this.#seen.set(key, order);
      for (const form of formsOf(fact, this.#lists)) {
        const number = this.#forms.push(form) - 1;
        this.#orders.push(order);
        this.spellings.add(form.spelling, number);
        if (form.isSpoken) this.#spoken.push(number);
      }
    }
    return this;
  }

  formAt(number: number): Form {
    return this.#forms[number]!;
  }

  precedes(number: number, other: number): boolean {
    return (this.#orders[number]! - this.#orders[other]! || number - other) < 0;
  }

  withClue(clue: string): readonly number[] {
    const way = clue.slice(0, clue.indexOf(' '));
    if (!this.#byClue.has(way))
      this.#byClue.set(way, new ByKey((at) => soundCluesOfForm(this.formAt(at), this.letters, way)));
    return this.#byClue.get(way)!.among(this.#spoken, clue);
  }
}
