import { asRead } from '@sumikeshi/document';
import { fold, type Folded, type Range } from '@sumikeshi/text';
import { latinKey, visitLatinWords } from './latin-words.js';

/** The words of some Markdown that a query can match, folded. */
export function searchable(markdown: string): Folded {
  const read = asRead(markdown);
  const folded = fold(read.text);
  return {
    text: folded.text,
    sourceRange(from, to) {
      const { start, end } = folded.sourceRange(from, to);
      return read.sourceRange(start, end);
    },
  };
}

/** Folded text in which terms are looked for. Its Latin words are found once, however many terms ask. */
export class Searched {
  readonly text: string;
  #words: Map<string, Range[]> | undefined;

  constructor(text: string) {
    this.text = text;
  }

  /** Where the Latin word with this key stands. */
  placesOf(key: string): readonly Range[] {
    if (this.#words === undefined) {
      const words = (this.#words = new Map<string, Range[]>());
      const keys = new Map<string, string>();
      visitLatinWords(this.text, (start, end) => {
        const word = this.text.slice(start, end);
        const found = keys.get(word) ?? latinKey(word);
        keys.set(word, found);
        if (words.get(found)?.push({ start, end }) === undefined) words.set(found, [{ start, end }]);
      });
    }
    return this.#words.get(key) ?? [];
  }
}
