import { findMarkers } from '../rules/markers.js';
import type { Range } from '../spans.js';
import { firstWhere, Rewriter, unchanged, type Folded } from './rewriter.js';

const INLINE_TAG =
  'a|abbr|b|bdi|bdo|big|cite|code|del|dfn|em|font|i|ins|kbd|mark|q|rb|ruby|s|samp|small|span|strike|strong|sub|sup|tt|u|var|wbr';
const ATTRIBUTES = String.raw`(?:\s[^<>]{0,1000})?\/?>`;
const AFTER_KANJI = String.raw`(?<=[一-鿿々].)`;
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
  emphasis: '\\*{1,3}|_{2,3}|~~|==|`{1,2}',
  // `fold` drops a whole colour code. These have lost their escape character on the way.
  colour: String.raw`\ufffd?\[(?:\d[\d;]{0,20}m|m(?=\ufffd?\[K))(?:\ufffd?\[K)?`,
};
const NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];
/** Testing the first character alone passes over ordinary text several times faster. */
const FIRST = /(?=[<\\\r\n《({|[\]!*_~=`\ufffd])/.source;
const MARKUP = new RegExp(`${FIRST}(?:${NAMES.map((name) => `(${KINDS[name]})`).join('|')})`, 'gi');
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
  for (const match of text.matchAll(MARKUP)) {
    const { 0: written, index: start } = match;
    const end = start + written.length;
    while (next < markers.length && markers[next]!.end <= start) next++;
    // A marker's brackets are no link, or `[Client_A](旧)社` would spell A社.
    if (next < markers.length && markers[next]!.start < end) continue;
    const kind = NAMES.find((_, at) => match[at + 1] !== undefined)!;
    tokens.push({ start, end, pair: pairOf(kind, written) });
  }
  return tokens;
}

/** Widens a range over its reading, and over the other end of each element that it has one end of. */
function withOwnMarkup(range: Range, tokens: readonly Token[], first: number): Range {
  let { start, end } = range;
  const unpaired = new Set<string>();
  let after = first;
  for (; after < tokens.length && tokens[after]!.start < end; after++) unpaired.add(tokens[after]!.pair);
  unpaired.delete('lineBreak');
  for (const token of tokens.slice(Math.max(0, first - MOST_AROUND), first).reverse()) {
    if (token.end === start && token.pair !== 'reading' && unpaired.has(token.pair)) start = token.start;
  }
  for (const token of tokens.slice(after, after + MOST_AROUND)) {
    if (token.start === end && (token.pair === 'reading' || unpaired.has(token.pair))) end = token.end;
  }
  return { start, end };
}

/**
 * Folded text as it reads once its inline markup is rendered: without emphasis, link targets, inline tags, ruby readings
 * or the signs that start a wrapped line. A `sourceRange` takes in the markup that belongs to it, so that replacing
 * `**髙**瀬` leaves no stray stars. Text with no markup comes back as the same object.
 */
export function withoutMarkup(folded: Folded): Folded {
  const tokens = findTokens(folded.text);
  if (tokens.length === 0) return folded;
  const rewriter = new Rewriter(unchanged(folded.text));
  for (const { start, end, pair } of tokens) rewriter.replace(start, end, pair === 'lineBreak' ? '\n' : '');
  const plain = rewriter.finish();
  return {
    text: plain.text,
    sourceRange(from, to) {
      const range = plain.sourceRange(from, to);
      const first = firstWhere(tokens.length, (at) => tokens[at]!.start >= range.start);
      const { start, end } = withOwnMarkup(range, tokens, first);
      return folded.sourceRange(start, end);
    },
  };
}
