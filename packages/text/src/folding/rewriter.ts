import { firstWhere } from '../first-where.js';
import type { Range } from '../spans.js';

/** A rewritten text that remembers where each part came from. */
export interface Folded {
  readonly text: string;
  /** The stretch of the original that gave `text.slice(start, end)`. */
  sourceRange(start: number, end: number): Range;
}

export function unchanged(text: string): Folded {
  return { text, sourceRange: (start, end) => ({ start, end }) };
}

/** Edits are kept flat, to save memory: the start and end of each in the result, then in the source. */
const NUMBERS_PER_EDIT = 4;

/** Collects replacements from left to right. Only the edits are stored, so ordinary text needs no map at all. */
export class Rewriter {
  readonly #source: Folded;
  readonly #parts: string[] = [];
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
    this.#parts.push(source.text.slice(this.#read));
    return {
      text: this.#parts.join(''),
      sourceRange(start, end) {
        const from = originOf(edits, start).start;
        return source.sourceRange(from, end > start ? originOf(edits, end - 1).end : from);
      },
    };
  }
}

/** Where one unit of the result came from, by the last edit that starts at or before it. */
function originOf(edits: readonly number[], unit: number): Range {
  const passed = firstWhere(edits.length / NUMBERS_PER_EDIT, (at) => edits[at * NUMBERS_PER_EDIT]! > unit);
  if (passed === 0) return { start: unit, end: unit + 1 };
  const edit = (passed - 1) * NUMBERS_PER_EDIT;
  const resultEnd = edits[edit + 1]!;
  const sourceEnd = edits[edit + 3]!;
  if (unit < resultEnd) return { start: edits[edit + 2]!, end: sourceEnd };
  const start = sourceEnd + unit - resultEnd;
  return { start, end: start + 1 };
}

/** A text with some sorted, disjoint ranges of it taken out. */
export function withoutRanges(source: Folded | string, ranges: readonly Range[]): Folded {
  const rewriter = new Rewriter(typeof source === 'string' ? unchanged(source) : source);
  for (const { start, end } of ranges) rewriter.replace(start, end, '');
  return rewriter.finish();
}
