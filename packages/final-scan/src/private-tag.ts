import { fold } from '@sumikeshi/text';
import type { Hit } from './finding.js';

/** JSON may put a backslash before the slash, and Markdown before the `>`. `<private-key>` is another tag. */
const TIGHT = String.raw`<(?:\\*/\s*)?private(?=[\s/>\\]|$)`;
/** "a < private" is a comparison, so a tag with a space after its bracket must close at once. */
const SPACED = String.raw`<\s+(?:/\s*)?private\s{0,100}>`;
const TAG = new RegExp(`${TIGHT}|${SPACED}`, 'gi');
const REMEDY = 'Remove the <private> block from the data or the template.';

/** An opening or closing `<private>` tag, escaped or not: the sign of a block that Layer 1 did not remove. */
export function findPrivateTags(text: string): Hit[] {
  const folded = fold(text);
  if (!folded.text.includes('<')) return [];
  return [...folded.text.matchAll(TAG)].map(({ 0: word, index }) => ({
    rule: 'private-tag',
    offset: folded.sourceRange(index, index + 1).start,
    word,
    remedy: REMEDY,
  }));
}
