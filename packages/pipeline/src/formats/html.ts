import type { Names } from '@sumikeshi/declared-names';
import { readHtml, type HtmlPart, type Piece } from '@sumikeshi/final-scan';
import { mergeSpans, subtractRanges, type Span } from '@sumikeshi/text';
import type { SpanFinder } from '../layers/layer2.js';

/** Attributes that tie markup to its styles and scripts. In ASCII, only the dictionary changes them. */
const STRUCTURAL = /^(?:class|id|for|style|lang|type|rel|role|charset|http-equiv|xmlns.*|d|points|viewBox|transform)$/;
/** In code, what a person could have written: strings, comments, and anything that is not ASCII. */
const WORDS_IN_CODE = /"[^"\n]*"|'[^'\n]*'|`[^`]*`|\/\/.*|\/\*[^]*?(?:\*\/|$)|[^\0-\x7f]+/g;
const TAG = /<[a-z/!][^<>]*>/gi;

/** The stretches of source to give the name detector, each a list of pieces that read as one text. */
function proseIn({ kind, name = '', pieces }: HtmlPart, html: string): (readonly Piece[])[] {
  // The detectors decode character references themselves, and their offsets then fit the source.
  const written = pieces.map((piece) => ({ ...piece, text: html.slice(piece.start, piece.end) || piece.text }));
  if (kind === 'text' || kind === 'comment') return [written];
  if (kind === 'attribute') return STRUCTURAL.test(name) && !/[^\0-\x7f]/.test(pieces[0]!.text) ? [] : [written];
  return written.flatMap(({ start, text }) =>
    [...text.matchAll(WORDS_IN_CODE)].map(({ 0: words, index }) => {
      const delimiter = /^["'`]/.test(words) ? 1 : 0;
      const inside = words.slice(delimiter, words.length - delimiter);
      return [{ start: start + index + delimiter, end: start + index + delimiter + inside.length, text: inside }];
    }),
  );
}

/** A name that inline tags split gets its marker in its first part, and the other parts are emptied. */
function toSource(pieces: readonly Piece[], spans: readonly Span[]): Span[] {
  const moved: Span[] = [];
  let index = 0;
  let offset = 0;
  for (const span of spans) {
    let marker = span.marker;
    for (; index < pieces.length; offset += pieces[index++]!.text.length) {
      const { start, end, text } = pieces[index]!;
      const [from, to] = [Math.max(span.start - offset, 0), Math.min(span.end - offset, end - start)];
      if (to > from) {
        moved.push({ ...span, start: start + from, end: start + to, marker });
        marker = '';
      }
      if (span.end <= offset + text.length) break;
    }
  }
  return moved;
}

/** The dictionary reads through inline tags. In a page they must stay, so such a name is cut around them. */
function aroundTags(html: string, span: Span, dictionary: Names): Span[] {
  const tags = Array.from(html.slice(span.start, span.end).matchAll(TAG), ({ 0: tag, index }) => ({
    start: span.start + index,
    end: span.start + index + tag.length,
  }));
  const inTags = tags.flatMap(({ start, end }) =>
    dictionary
      .findSpans(html.slice(start, end))
      .map((inside) => ({ ...inside, start: start + inside.start, end: start + inside.end })),
  );
  return [...subtractRanges([span], tags).map((part, at) => (at === 0 ? part : { ...part, marker: '' })), ...inTags];
}

function escapeMarker(span: Span): Span {
  return { ...span, marker: span.marker.replace(/[&<>"'`\\]/g, (character) => `&#${character.charCodeAt(0)};`) };
}

/** The spans to replace in a page. Tags and keywords stay; a span with no marker is the rest of the one before it. */
export function findHtmlSpans(html: string, layer2: SpanFinder): Span[] {
  const { passages, isKeyword } = readHtml(html);
  const prose = passages.flatMap((passage) => proseIn(passage, html));
  const found = layer2.findSpans(prose.map((pieces) => pieces.map(({ text }) => text).join('')));
  const { dictionary } = layer2;
  const listed = dictionary.findSpans(html).flatMap((span) => aroundTags(html, span, dictionary));
  const spans = [...prose.flatMap((pieces, at) => toSource(pieces, found[at]!)), ...listed];
  return mergeSpans(spans.filter((span) => !isKeyword(span))).map(escapeMarker);
}
