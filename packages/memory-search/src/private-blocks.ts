import { fold } from '@sumikeshi/text';

/** Every spelling of `<` starts with one of these. */
const MAY_HOLD_TAG = /[<＜﹤&%\\]/;
/** JSON may put a backslash before the slash, and Markdown before the `>`. `<private-key>` is another tag. */
const TAG = /<\s*(?:\\*(?<slash>\/)\s*)?private(?=[\s/>\\]|$)(?<rest>[^<>]{0,200}>)?/gi;
/** Removing a block joins what stood around it, which can spell another tag. No real text does so repeatedly. */
const MOST_ROUNDS = 4;

/** `public < private` is no tag. After a space, a tag must close at once or have an attribute with a value. */
function isComparison(tag: string, rest: string | undefined): boolean {
  return /^<\s/.test(tag) && !/^[\s/\\]*>|^\s+[\w-]+\s*=/.test(rest ?? '');
}

function stripOnce(text: string): string {
  if (!MAY_HOLD_TAG.test(text)) return text;
  const folded = fold(text);
  let kept: string[] = [];
  let keepFrom = 0;
  let depth = 0;
  for (const tag of folded.text.matchAll(TAG)) {
    const { start, end } = folded.sourceRange(tag.index, tag.index + tag[0].length);
    const { slash, rest } = tag.groups!;
    if (slash === undefined) {
      if (isComparison(tag[0], rest)) continue;
      if (depth === 0) kept.push(text.slice(keepFrom, start));
      depth++;
    } else if (depth === 0) {
      // Its opening tag is lost, so the block may have begun anywhere.
      kept = [];
      keepFrom = end;
    } else if (rest !== undefined) {
      depth--;
      keepFrom = end;
    }
  }
  if (depth === 0) kept.push(text.slice(keepFrom));
  return kept.join('');
}

/**
 * Removes `<private>` blocks: nested ones whole, an unclosed one to the end of the text, and everything before a
 * closing tag that closes nothing. A tag counts in any case or width, escaped, with attributes, and inside code.
 */
export function stripPrivate(text: string): string {
  let current = text;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = stripOnce(current);
    if (next.length === current.length) return current;
    current = next;
  }
  return '';
}
