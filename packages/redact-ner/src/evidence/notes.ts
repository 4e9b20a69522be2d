import { fold, type Span } from '@sumikeshi/text';
import type { FindOptions, KnownNames, Mention } from '../forms/known-names.js';
import { findTurns } from '../names/marked/people-lists.js';
import { KnownValues } from '../patterns/known-values.js';
import { findLabelledSpans } from '../patterns/patterns.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import type { Words } from '../words/words.js';

/** Some of a project's notes. Every text that goes in or comes out is folded. */
export interface Notes {
  /** In any case. */
  has(word: string): boolean;
  /** The texts that have a word just so, in order, and perhaps others. */
  textsWith(word: string): Iterable<string>;
  /** How many turns someone takes in their chats. Counting may stop at `enough`. */
  turnsOf(name: string, enough: number): number;
  /** Where their sure names stand in a text. */
  findMentions(words: Words, options: FindOptions, lists: WordLists): Mention[];
  /** Where their credentials and labelled ids stand in a text. */
  findValues(text: string): Span[];
}

/** Gives the sure names in some of a project's folded texts. */
export type LearnNames = (texts: readonly string[]) => KnownNames;

export function valuesOfTexts(texts: readonly string[]): KnownValues {
  const values = new KnownValues();
  for (const text of texts) values.learn(text, findLabelledSpans(text));
  return values;
}

/** Notes that are at hand. All of them are studied at once. */
export class HeldNotes implements Notes {
  readonly #texts: readonly string[];
  readonly #learn: LearnNames;
  #lowered: readonly string[] | undefined;
  #turns: Map<string, number> | undefined;
  #names: KnownNames | undefined;
  #values: KnownValues | undefined;

  constructor(texts: readonly string[], learn: LearnNames) {
    this.#texts = texts.map((text) => fold(text).text);
    this.#learn = learn;
  }

  has(word: string): boolean {
    const lowered = word.toLowerCase();
    return (this.#lowered ??= this.#texts.map((text) => text.toLowerCase())).some((text) => text.includes(lowered));
  }

  textsWith(): Iterable<string> {
    return this.#texts;
  }

  turnsOf(name: string): number {
    if (this.#turns === undefined) {
      const turns = (this.#turns = new Map<string, number>());
      for (const speaker of this.#texts.flatMap(findTurns)) turns.set(speaker, (turns.get(speaker) ?? 0) + 1);
    }
    return this.#turns.get(name) ?? 0;
  }

  findMentions(words: Words, options: FindOptions): Mention[] {
    return (this.#names ??= this.#learn(this.#texts)).find(words, options);
  }

  findValues(text: string): Span[] {
    return (this.#values ??= valuesOfTexts(this.#texts)).findIn(text);
  }
}
