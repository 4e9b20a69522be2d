import { fold } from '../folding/fold.js';
import type { Range } from '../spans.js';

/** One `<private>` or `</private>` tag. */
export interface PrivateTag extends Range {
  readonly closing: boolean;
  /** False when its `>` is missing. It then ends at its name. */
  readonly complete: boolean;
  /** What stands between its name and its `>`. It is often empty. */
  readonly attributes: Range;
}

/** Every spelling of `<` starts with one of these. */
const MAY_HOLD_TAG = /[<＜﹤&%\\]/;
const REST = '[^<>]{0,200}';
const KEY = String.raw`\s{1,200}[^\s<>=]{1,200}\s{0,200}=`;
/** `public < private` is a comparison. After a space, an opening tag must end at once, or give an attribute a value. */
const AFTER_SPACED_NAME = String.raw`[\s/\\]{0,200}>|${KEY}(?:\s?\\*["']|${REST}>)`;
/** JSON may put a backslash before the slash, and Markdown before the `>`. `<private-key>` is another tag. */
const TAG = new RegExp(
  String.raw`<(?:\s*\\*(/)\s*|\s+(?=private(?:${AFTER_SPACED_NAME})))?private(?=[\s/>\\]|$)(?:(?=${REST}>)[\s/\\]*([^>]*)>)?`,
  'gi',
);

/**
 * The private tags in a text, in order: in any case or width, escaped, with attributes, and inside code. Layer 1 removes
 * what they enclose, and Layer 3 blocks an output that still has one.
 */
export function findPrivateTags(text: string): PrivateTag[] {
  if (!MAY_HOLD_TAG.test(text)) return [];
  const folded = fold(text);
  return Array.from(folded.text.matchAll(TAG), ({ 0: tag, 1: slash, 2: written, index }) => {
    const { start, end } = folded.sourceRange(index, index + tag.length);
    const last = index + tag.length - 1;
    const complete = written !== undefined;
    const attributes = complete ? folded.sourceRange(last - written.length, last) : { start: end, end };
    return { start, end, closing: slash !== undefined, complete, attributes };
  });
}
