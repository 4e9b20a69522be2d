// Rendering takes the signs out of `佐**藤**さん`, so each line that has markup is read a second time without it.
import { withoutMarkup, withoutRanges, type Folded, type Range } from '@sumikeshi/text';
import { findingAt } from '../names/finding.js';
import type { Candidate } from './candidate.js';

const SIGN = /[*_`~[\]\\]/;
/** A sign can part a name from its honorific or its legal form across a space. */
const REACH = 2;

interface Line extends Range {
  /** Where it starts in the written text. */
  readonly offset: number;
  readonly view: Folded;
}

/** The lines of a folded text that have markup, as they read once rendered. */
export class RenderedLines {
  readonly text: string;
  readonly #written: string;
  readonly #lines: Line[] = [];

  constructor(written: string) {
    let start = 0;
    for (const { 0: text, index: offset } of written.matchAll(/.+/g)) {
      const line = withoutRanges(text, []);
      const view = withoutMarkup(line);
      if (view === line) continue;
      this.#lines.push({ start, end: (start += view.text.length + 1), offset, view });
    }
    this.text = this.#lines.map(({ view }) => view.text).join('\n');
    this.#written = written;
  }

  /**
   * Where a candidate of this reading is written, if it is owed to markup. Any other was seen by the first reading, which
   * had the lines around it too.
   */
  placeOf({ kind, marker }: Candidate, range: Range): Range | undefined {
    const line = findingAt(this.#lines, range.start)!;
    if (range.end >= line.end) return undefined;
    const place = line.view.sourceRange(range.start - line.start, range.end - line.start);
    const [written, start, end] = [this.#written, line.offset + place.start, line.offset + place.end];
    if (end - start !== range.end - range.start) return { start, end };
    // Backticks are why `@override` is no one's handle.
    const isCode = marker !== undefined && written[start - 1] === '`' && written[end] === '`';
    const beside = written.slice(Math.max(0, start - REACH), start) + written.slice(end, end + REACH);
    return !isCode && kind !== 'guess' && SIGN.test(beside) ? { start, end } : undefined;
  }
}
