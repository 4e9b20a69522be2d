import { fold, type Folded, type Range } from '@sumikeshi/text';

const KATAKANA_PAIR = /^[ァ-ヺー]{2}$/;
const WORD_PAIR = /^[\p{Script=Latin}\p{N}_-]{2}$/u;
/** Characters that never join their neighbours into one grapheme. */
const PLAIN_PAIR = /^[\n -~\u3001-\u3029ぁ-ゖァ-ー\u4e00-\u9fff]{2}$/;
/** Which two of a row of regional indicators make a flag depends on the whole row, so it is not cut at all. */
const FLAG_PAIR = /^\p{Regional_Indicator}{2}$/u;
const GRAPHEME_REACH = 32;

let graphemes: Intl.Segmenter | undefined;

function splitsGrapheme(text: string, at: number): boolean {
  if (PLAIN_PAIR.test(text.slice(at - 1, at + 1))) return false;
  if (FLAG_PAIR.test(text.slice(Math.max(0, at - 2), at + 2))) return true;
  graphemes ??= new Intl.Segmenter('ja', { granularity: 'grapheme' });
  const from = Math.max(0, at - GRAPHEME_REACH);
  return graphemes.segment(text.slice(from, at + GRAPHEME_REACH)).containing(at - from)?.index !== at - from;
}

/** Where a text may be cut. Places are indexes into the folded text, in which an escaped word is a word too. */
export class CutPoints {
  readonly folded: string;
  readonly #text: string;
  readonly #map: Folded;
  readonly #kept: Uint8Array;

  constructor(text: string, keepWhole: readonly Range[]) {
    this.#text = text;
    this.#map = fold(text);
    this.folded = this.#map.text;
    this.#kept = new Uint8Array(text.length);
    for (const { start, end } of keepWhole) this.#kept.fill(1, start + 1, end);
  }

  /** The offset of a place in the original text. */
  offsetOf(place: number): number {
    if (place <= 0) return 0;
    return place >= this.folded.length ? this.#text.length : this.#map.sourceRange(place, place + 1).start;
  }

  allows(place: number): boolean {
    if (place <= 0 || place >= this.folded.length) return true;
    const pair = this.folded.slice(place - 1, place + 1);
    if (KATAKANA_PAIR.test(pair) || WORD_PAIR.test(pair)) return false;
    const offset = this.offsetOf(place);
    const insideEscape = this.#map.sourceRange(place - 1, place).end > offset;
    if (insideEscape || this.#kept[offset] === 1) return false;
    return !splitsGrapheme(this.#text, offset) && !splitsGrapheme(this.folded, place);
  }
}
