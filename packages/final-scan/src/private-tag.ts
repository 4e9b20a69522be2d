import { fold } from '@sumikeshi/text';
import type { Hit } from './finding.js';

// "a < private" is a comparison, so a tag with a space after its bracket must close at once.
const TAG = /<(?:\/\s*)?private(?![^\s/>])|<\s+(?:\/\s*)?private\s*>/gi;
const REMEDY = 'Remove the <private> block from the data or the template.';

/** An opening or closing `<private>` tag, escaped or not: the sign of a block that Layer 1 did not remove. */
export function findPrivateTags(text: string): Hit[] {
  const folded = fold(text);
  return [...folded.text.matchAll(TAG)].map(({ 0: word, index }) => ({
    rule: 'private-tag',
    offset: folded.sourceRange(index, index + 1).start,
    word,
    remedy: REMEDY,
  }));
}
