import type { Range } from '@sumikeshi/text';
import type { HtmlPart } from './html-parts.js';
import { KEYWORDS } from './keywords.generated.js';

/** Attributes whose values are keywords or CSS, and never the author's own words. */
const KEYWORD_VALUED = new Set(
  `style type rel media role dir charset http-equiv scope method target loading decoding preload autocomplete inputmode
  crossorigin referrerpolicy fetchpriority align valign width height color bgcolor fill stroke stop-color stroke-linecap
  stroke-linejoin text-anchor dominant-baseline alignment-baseline shape-rendering orient aria-autocomplete`.split(
    /\s+/,
  ),
);
/** The `name` and `content` of a `<meta>`. Other elements have these as free text, so only these whole values count. */
const META_VALUE = new RegExp(
  '^(?:viewport|description|keywords|author|robots|referrer|(?:theme-)?color(?:-scheme)?|light dark|default' +
    '|apple-mobile-web-app-[a-z-]+|(?:width=|default-src ).*)$',
);
/** Vendors' keywords, which the standards' lists lack. */
const VENDOR_KEYWORDS = `url apple-touch-icon apple-touch-icon-precomposed apple-touch-startup-image
  apple-mobile-web-app-capable apple-mobile-web-app-title apple-mobile-web-app-status-bar-style`;
const VENDOR_PREFIX = /^-(?:webkit|moz|ms|o)-/;

function anyOf(flags: string, ...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

// In these three, a captured group is a place where a keyword can stand, and the other branches skip free text.
const WORD = /(-?[a-z][\w-]*)/;
const IN_CSS = anyOf(
  'gi',
  /\/\*[^]*?(?:\*\/|$)/, // a comment
  /"[^"\n]*"?|'[^'\n]*'?/, // a string
  /(?<=url\()[^)]+/, // an address
  /(?:[.#]|--)[a-z_][\w-]*/, // a class, an id or a custom property
  WORD,
);
const IN_META = anyOf('gi', WORD);
const IN_MARKUP = anyOf('gi', /=\s*(?:"[^"]*"|'[^']*'|[^\s>]*)/, WORD);

/** Letters that spell nothing. */
const NOT_WORDS = anyOf(
  'g',
  /&(?:amp|lt|gt|quot|apos|nbsp|copy|reg|times|middot|hellip|[mn]dash|[lr]a(?:rr|quo));/,
  /;base64,(?:[A-Za-z0-9+/]{32,})?/,
  /\bwww\.w3\.org\/\d{4}\/(?:svg|xlink|xhtml|Math\/MathML)\b/,
);
const COLOUR = /#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})(?=\s*(?:[;,)}!]|$)| [\w#])/gi;
const LANGUAGE_TAG = /^[a-z]{2}(?:-(?:[A-Za-z]{2}|Han[st]|Latn))?$/;
const SEPARATOR = /[\s.*_-]/;

let keywords: ReadonlySet<string> | undefined;

function isKnown(word: string): boolean {
  keywords ??= new Set(`${KEYWORDS} ${VENDOR_KEYWORDS}`.split(/\s+/));
  const lower = word.toLowerCase();
  return keywords.has(lower) || keywords.has(lower.replace(VENDOR_PREFIX, ''));
}

function patternFor({ kind, name = '', pieces }: HtmlPart): RegExp | undefined {
  if (kind === 'markup') return IN_MARKUP;
  if (kind === 'style' || KEYWORD_VALUED.has(name)) return IN_CSS;
  return (name === 'name' || name === 'content') && META_VALUE.test(pieces[0]!.text) ? IN_META : undefined;
}

/** One byte for each unit of the source: 1 where it is part of a keyword. */
function maskKeywords(source: string, parts: readonly HtmlPart[]): Uint8Array {
  const mask = new Uint8Array(source.length);
  const mark = (start: number, text: string): void => void mask.fill(1, start, start + text.length);
  for (const { 0: text, index } of source.matchAll(NOT_WORDS)) mark(index, text);
  for (const part of parts) {
    const pattern = patternFor(part);
    for (const { start, end } of part.pieces) {
      const written = source.slice(start, end);
      if (part.name?.endsWith('lang') && LANGUAGE_TAG.test(written)) mark(start, written);
      if (pattern === undefined) continue;
      for (const { 1: word, index } of written.matchAll(pattern)) {
        if (word !== undefined && isKnown(word)) mark(start + index, word);
      }
      if (pattern !== IN_CSS) continue;
      for (const { 0: colour, index } of written.matchAll(COLOUR)) mark(start + index, colour);
    }
  }
  return mask;
}

/**
 * Tells whether a stretch of the source is only HTML or CSS keywords, in a place where a keyword belongs. A client
 * called LINE is not in `line-height`, but is in `class="line"`, in a comment and in a string.
 */
export function keywordTest(source: string, parts: readonly HtmlPart[]): (range: Range) => boolean {
  let mask: Uint8Array | undefined;
  return ({ start, end }) => {
    mask ??= maskKeywords(source, parts);
    for (let at = start; at < end; at++) if (mask[at] === 0 && !SEPARATOR.test(source[at]!)) return false;
    return mask[start] === 1 || mask[end - 1] === 1;
  };
}
