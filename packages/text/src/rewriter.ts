import type { Range } from './spans.js';

/** A rewritten text that remembers where each part came from. */
export interface Folded {
  readonly text: string;
  /** The stretch of the original that gave `text.slice(start, end)`. */
  sourceRange(start: number, end: number): Range;
}

export function unchanged(text: string): Folded {
  return { text, sourceRange: (start, end) => ({ start, end }) };
}

/** Collects replacements from left to right. Only the edits are stored, so ordinary text needs no map at all. */
export class Rewriter {
  readonly #source: Folded;
  readonly #parts: string[] = [];
  /** Four numbers an edit: its start and end in the result, then in the source. */
  readonly #edits: number[] = [];
  #read = 0;
  #written = 0;

  constructor(source: Folded) {
    this.#source = source;
  }

  replace(start: number, end: number, replacement: string): void {
    if (start > this.#read) this.#parts.push(this.#source.text.slice(this.#read, start));
    this.#parts.push(replacement);
    const at = this.#written + start - this.#read;
    this.#written = at + replacement.length;
    this.#read = end;
    // One unit for one unit moves no offset.
    if (end - start !== 1 || replacement.length !== 1) this.#edits.push(at, this.#written, start, end);
  }

  finish(): Folded {
    const source = this.#source;
    if (this.#parts.length === 0) return source;
    const edits = this.#edits;
    return {
      text: this.#parts.join('') + source.text.slice(this.#read),
      sourceRange(start, end) {
        const from = originOf(edits, start).start;
        return source.sourceRange(from, end > start ? originOf(edits, end - 1).end : from);
      },
    };
  }
}

function originOf(edits: readonly number[], unit: number): Range {
  let low = 0;
  let high = edits.length / 4;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (edits[middle * 4]! <= unit) low = middle + 1;
    else high = middle;
  }
  if (low === 0) return { start: unit, end: unit + 1 };
  const edit = (low - 1) * 4;
  if (unit < edits[edit + 1]!) return { start: edits[edit + 2]!, end: edits[edit + 3]! };
  const start = edits[edit + 3]! + unit - edits[edit + 1]!;
  return { start, end: start + 1 };
}
