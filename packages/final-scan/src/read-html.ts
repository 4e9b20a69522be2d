import type { Range } from '@sumikeshi/text';
import { toParts, type HtmlPart } from './html-parts.js';
import { keywordTest } from './keywords.js';
import { parseHtml } from './parse-html.js';

/** A page as a browser reads it, tied to its source. */
export interface ParsedHtml {
  /** Between them, they cover the whole source. */
  readonly passages: readonly HtmlPart[];
  /** Whether a stretch of the source is only HTML or CSS keywords, such as `line-height`. */
  isKeyword(range: Range): boolean;
}

export function readWithScripting(source: string, scripting: boolean): ParsedHtml {
  const passages = toParts(parseHtml(source, scripting), source, scripting);
  return { passages, isKeyword: keywordTest(source, passages) };
}

/** Reads a page as the scan does, for a redactor that must hide what the scan would find and keep the structure. */
export function readHtml(source: string): ParsedHtml {
  return readWithScripting(source, false);
}
