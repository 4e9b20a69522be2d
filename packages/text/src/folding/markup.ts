import { findMarkers } from '../rules/markers.js';
import type { Range } from '../spans.js';
import { Rewriter, unchanged, type Folded } from './rewriter.js';

const INLINE_TAG =
  'a|abbr|b|bdi|bdo|big|cite|code|del|dfn|em|font|i|ins|kbd|mark|q|rb|ruby|s|samp|small|span|strike|strong|sub|sup|tt|u|var|wbr';
const ATTRIBUTES = String.raw`(?:\s[^<>]{0,1000})?\/?>`;
const AFTER_KANJI = String.raw`(?<=[一-鿿々].)`;
const LETTER = '[0-9a-zぁ-ヿ一-鿿]';
const LINK_TARGET = String.raw`\](?:\((?:[^()<>\n]|\([^()<>\n]{0,200}\)){0,2000}\)|\[[\w -]{0,100}\])`;

/** What can stand inside a name, and is not read as part of it. Each is bounded, so that time stays linear. */
const KINDS = {
  // A wrapped quote, comment or diff repeats its sign on the next line.
  lineBreak: String.raw`<\/?br${ATTRIBUTES}|\\r\\n|\\n|\\?[\r\n](?:[ \t]{0,40}(?:[>#;+]|\/\/)){1,20}|\\(?=[\r\n])`,
  // Ruby, as HTML, as novels and Markdown write it, and as a browser copies it.
  reading: [
    String.raw`<r[tp]${ATTRIBUTES}[^<>]{0,100}(?:<\/r[tp]>|(?=<))`,
    '《[ぁ-ヿ]{1,40}》',
    String.raw`\(${AFTER_KANJI}[ぁ-ゖー]{1,40}\)`,
  ].join('|'),
  // This can be a reading or a job, so it goes with a name only when the name has another inside it.
  katakana: String.raw`\(${AFTER_KANJI}[ァ-ヶー]{1,40}\)`,
  ruby: String.raw`\{(?=[^{}|]{1,40}\|[ぁ-ヿ|]{1,40}\})|\|[ぁ-ヿ|]{1,40}\}|\|(?=[^|《\s]{1,40}《)`,
  tag: String.raw`<\/?(?:${INLINE_TAG})${ATTRIBUTES}|<!--[^<>]{0,1000}-->`,
  link: String.raw`\[\^[\w-]{1,40}\]|\[\[|\]\]|!?\[(?=[^\[\]]{1,500}${LINK_TARGET})|${LINK_TARGET}`,
  // One underscore is emphasis only at the edge of a word, and not when it is escaped.
  emphasis: `\\*{1,3}|(?<!\\\\)(?:_{2,3}|_(?<!${LETTER}_)|_(?!${LETTER}))|~~|==|\`{1,2}`,
  // Formatters put a backslash before punctuation, as in `taro\_sato@`.
  escape: String.raw`\\(?=[!-/:-@[-\x60{-~])`,
  // `fold` drops a whole colour code. These have lost their escape character on the way.
  colour: String.raw`\ufffd?\[(?:\d[\d;]{0,20}m|m(?=\ufffd?\[K))(?:\ufffd?\[K)?`,
};
const NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];
const MARKUP = new RegExp(NAMES.map((name) => `(${KINDS[name]})`).join('|'), 'gi');
/** A name is seldom inside more elements than this. */
const MOST_AROUND = 8;

interface Token extends Range {
  /** The same for the two ends of one element. */
  readonly pair: string;
}

function pairOf(kind: keyof typeof KINDS, written: string): string {
  if (kind === 'tag') return /\w*/.exec(written.replace(/^<\/?/, '').toLowerCase())![0];
  return kind === 'emphasis' ? written : kind;
}

function findTokens(text: string): Token[] {
  const tokens: Token[] = [];
  const markers = findMarkers(text);
  let next = 0;
  MARKUP.lastIndex = 0;
  for (let match = MARKUP.exec(text); match !== null; match = MARKUP.exec(text)) {
    const { 0: written, index: start } = match;
    const end = start + written.length;
    while (next < markers.length && markers[next]!.end <= start) next++;
    // A marker's brackets are no link, or `[Client_A](旧)社` would spell A社.
    if (next < markers.length && markers[next]!.start < end) continue;
    const kind = NAMES[match.indexOf(written, 1) - 1]!;
    tokens.push({ start, end, pair: pairOf(kind, written) });
  }
  return tokens;
}

/** Gives a function that widens a range over its reading, and over the other end of each element that it has one end of. */
function widenerFor(tokens: readonly Token[]): (range: Range) => Range {
  const startingAt = new Map(tokens.map((token) => [token.start, token]));
  const endingAt = new Map(tokens.map((token) => [token.end, token]));
  return ({ start, end }) => {
    const inside = new Set<string | undefined>();
    for (let at = start; at < end; at++) inside.add(startingAt.get(at)?.pair);
    const isOtherEnd = ({ pair }: Token): boolean => pair !== 'lineBreak' && inside.has(pair);
    const wider = { start, end };
    for (let step = 0; step < MOST_AROUND; step++) {
      const [before, after] = [endingAt.get(wider.start), startingAt.get(wider.end)];
      if (before !== undefined && before.pair !== 'reading' && isOtherEnd(before)) wider.start = before.start;
      if (after !== undefined && (after.pair === 'reading' || isOtherEnd(after))) wider.end = after.end;
    }
    return wider;
  };
}

/**
 * Folded text as it reads once its inline markup is rendered: without emphasis, backslash escapes, link targets, inline tags, ruby readings
 * or the signs that start a wrapped line. A `sourceRange` takes in the markup that belongs to it, so that replacing
 * `**髙**瀬` leaves no stray stars. Text with no markup comes back as the same object.
 */
export function withoutMarkup(folded: Folded): Folded {
  const tokens = findTokens(folded.text);
  if (tokens.length === 0) return folded;
  const rewriter = new Rewriter(unchanged(folded.text));
  for (const { start, end, pair } of tokens) rewriter.replace(start, end, pair === 'lineBreak' ? '\n' : '');
  const plain = rewriter.finish();
  let widen: ReturnType<typeof widenerFor> | undefined;
  return {
    text: plain.text,
    sourceRange(from, to) {
      // Most texts have no name in them, and never ask.
      widen ??= widenerFor(tokens);
      const { start, end } = widen(plain.sourceRange(from, to));
      return folded.sourceRange(start, end);
    },
  };
}
