import { SCAN_REMEDIES } from '@sumikeshi/messages';
import { findPrivateTags } from '@sumikeshi/text';
import type { Hit } from './finding.js';

/** An opening or closing `<private>` tag: the sign of a block that Layer 1 did not remove. */
export function findLeftoverTags(text: string): Hit[] {
  // A tag's attributes can say what the block is about, so only its start is revealed.
  return findPrivateTags(text).map(({ start, attributes }) => ({
    rule: 'private-tag',
    offset: start,
    word: text.slice(start, attributes.start).trimEnd(),
    remedy: SCAN_REMEDIES.privateTag,
  }));
}
