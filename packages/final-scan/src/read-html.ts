import type { Range } from '@sumikeshi/text';
import { keywordTest } from './keywords.js';
import { parseHtml } from './parse-html.js';
import { toPassages, type Passage } from './passages.js';

/** A page as a browser reads it, tied to its source. */
export interface HtmlReading {
  /** Between them, they cover the whole source. */
  readonly passages: readonly Passage[];
  /** Whether a stretch of the source is only HTML or CSS keywords, such as `line-height`. */
  isKeyword(range: Range): boolean;
}

export function readWithScripting(source: string, scripting: boolean): HtmlReading {
  const passages = toPassages(parseHtml(source, scripting), source, scripting);
  return { passages, isKeyword: keywordTest(source, passages) };
}

/** Reads a page as the scan does, for a redactor that must hide what the scan would find and keep the structure. */
export function readHtml(source: string): HtmlReading {
  return readWithScripting(source, false);
}
