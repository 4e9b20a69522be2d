import type { Range } from '@sumikeshi/text';
import { KEYWORDS } from './keywords.generated.js';
import type { Passage } from './passages.js';

/** Attributes whose values are keywords or CSS, and never the author's own words. */
const KEYWORD_VALUED =
  /^(?:style|type|rel|media|role|dir|charset|http-equiv|scope|method|target|loading|fill|stroke(?:-\w+)?|text-anchor)$/;
/** A `<meta>` has these, and so do elements where they are free text, so only these whole values count. */
const META_VALUE =
  /^(?:viewport|description|keywords|author|robots|referrer|(?:theme-)?color(?:-scheme)?|light dark|width=.*|default-src .*)$/;

// In each pattern, the group is a place where a keyword can stand, and the other branches skip free text.
const IN_CSS = /\/\*[^]*?(?:\*\/|$)|"[^"\n]*"?|'[^'\n]*'?|(url)\([^)]*|(?:[.#]|--)[a-z_][\w-]*|(-?[a-z][\w-]*)/dgi;
const IN_META = /([a-z][\w-]*)/dgi;
const IN_MARKUP = /=\s*(?:"[^"]*"|'[^']*'|[^\s>]*)|([a-z][\w-]*)/dgi;
/** Letters that spell nothing: a character reference, a colour, an embedded file, a standard's address. */
const NOT_WORDS =
  /&(?:amp|lt|gt|quot|apos|nbsp|copy|reg|times|middot|hellip|[mn]dash|[lr]a(?:rr|quo));|;base64,[\w+/]{64,}|\bwww\.w3\.org\/[\w/]+/g;
const COLOUR = /#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})(?=\s*(?:[;,)}!]|$)| [\w#])/gi;
const LANGUAGE_TAG = /^[a-z]{2}(?:-[A-Za-z]{2,4})?$/;

let keywords: ReadonlySet<string> | undefined;

function isKnown(word: string): boolean {
  keywords ??= new Set(KEYWORDS.split(/\s+/));
  const lower = word.toLowerCase();
  return keywords.has(lower) || keywords.has(lower.replace(/^-(?:webkit|moz|ms|o)-/, '')) || lower === 'url';
}

function patternFor({ kind, name = '', pieces }: Passage): RegExp | undefined {
  if (kind === 'markup') return IN_MARKUP;
  if (kind === 'style' || (kind === 'attribute' && KEYWORD_VALUED.test(name))) return IN_CSS;
  return kind === 'attribute' && /^(?:name|content)$/.test(name) && META_VALUE.test(pieces[0]!.text)
    ? IN_META
    : undefined;
}

function maskKeywords(source: string, passages: readonly Passage[]): Uint8Array {
  const mask = new Uint8Array(source.length);
  for (const { 0: text, index } of source.matchAll(NOT_WORDS)) mask.fill(1, index, index + text.length);
  for (const passage of passages) {
    const { start: valueStart, end: valueEnd, text: value } = passage.pieces[0]!;
    if (passage.name?.endsWith('lang') && LANGUAGE_TAG.test(value)) mask.fill(1, valueStart, valueEnd);
    const pattern = patternFor(passage);
    if (pattern === undefined) continue;
    for (const { start, end } of passage.pieces) {
      const written = source.slice(start, end);
      for (const match of written.matchAll(pattern)) {
        const [from, to] = match.indices![1] ?? match.indices![2] ?? [0, 0];
        if (to > from && isKnown(written.slice(from, to))) mask.fill(1, start + from, start + to);
      }
      if (pattern !== IN_CSS) continue;
      for (const { 0: colour, index } of written.matchAll(COLOUR))
        mask.fill(1, start + index, start + index + colour.length);
    }
  }
  return mask;
}

/**
 * Tells whether a stretch of the source is only HTML or CSS keywords, in a place where a keyword belongs. A client
 * called LINE is not in `line-height`, but is in `class="line"`, in a comment and in a string.
 */
export function keywordTest(source: string, passages: readonly Passage[]): (range: Range) => boolean {
  let mask: Uint8Array | undefined;
  return ({ start, end }) => {
    mask ??= maskKeywords(source, passages);
    for (let at = start; at < end; at++) if (mask[at] === 0 && !/[\s.*_-]/.test(source[at]!)) return false;
    return mask[start] === 1 || mask[end - 1] === 1;
  };
}
