import { fold, type Span } from '@sumikeshi/text';
import { KnownNames, type FindOptions, type Mention } from '../forms/known-names.js';
import type { Fact } from '../forms/name-forms.js';
import { KnownValues } from '../patterns/known-values.js';
import { findLabelledSpans } from '../patterns/patterns.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import type { Words } from '../words/words.js';
import type { Note } from './filed/archive.js';

export type FoldedNote = Exclude<Note, string>;

/** Some of a project's notes. Every text that goes in or comes out is folded. */
export interface Notes {
  /** The notes that have a word in any case, and perhaps others. They are in order. */
  with(word: string): Iterable<FoldedNote>;
  /** Where their sure names stand in a text. */
  findMentions(words: Words, options: FindOptions, lists: WordLists): Mention[];
  /** Where their credentials and labelled ids stand in a text. */
  findValues(text: string): Span[];
}

/** Gives the sure names in one of a project's notes. */
export type LearnNames = (note: FoldedNote) => Fact[];

export function* folded(notes: Iterable<Note>): Generator<FoldedNote> {
  for (const note of notes)
    yield typeof note === 'string' ? { text: fold(note).text } : { ...note, text: fold(note.text).text };
}

export function valuesOf(notes: readonly FoldedNote[]): KnownValues {
  const values = new KnownValues();
  for (const { text } of notes) values.learn(text, findLabelledSpans(text));
  return values;
}

/** Notes that are at hand. All of them are studied at once. */
export function heldNotes(given: readonly Note[], learn: LearnNames): Notes {
  const notes = [...folded(given)];
  let names: KnownNames | undefined;
  let values: KnownValues | undefined;
  return {
    with: () => notes,
    findMentions: (words, options, lists) =>
      (names ??= new KnownNames(notes.flatMap(learn), lists)).find(words, options),
    findValues: (text) => (values ??= valuesOf(notes)).findIn(text),
  };
}
