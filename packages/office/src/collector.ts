import type { OfficePart } from './document.js';
import type { Budget } from './limits.js';

export interface PlacedText {
  /** Words that lead a person to the text. They hold nothing that the file's author wrote. */
  readonly where: string;
  readonly text: string;
}

/** A file inside another. */
export interface PackedFile {
  /** Its path in the outer file. A zip may be made in any encoding. */
  readonly name: Uint8Array;
  /** In a document, the place that it belongs to. */
  readonly where?: string;
  readonly size: number;
  readonly unpack: () => Buffer;
}

/** Gathers all that one file holds, in sight or not. A reader that is given one adds whatever it does not return as a part. */
export class Collector {
  readonly texts: PlacedText[] = [];
  readonly files: PackedFile[] = [];
  /** The places that show something whose text cannot be read, such as a scanned page. */
  readonly gaps: string[] = [];
  readonly #seen = new Set<string>();
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** A place has each text once. */
  add(where: string, written: string): void {
    const text = written.trim();
    if (text === '' || this.#seen.size === this.#seen.add(`${where}\0${text}`).size) return;
    this.#budget.spend('characters', text.length);
    this.texts.push({ where, text });
  }

  /** Its characters were counted when its Markdown was written. */
  addPart({ place = 'the document', markdown }: OfficePart): void {
    if (markdown !== '') this.texts.push({ where: place, text: markdown });
  }
}
