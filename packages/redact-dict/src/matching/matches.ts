import type { Range } from '@sumikeshi/text';

export interface EntryMatch extends Range {
  /** An index into the entries that the matcher was built from. */
  readonly entry: number;
}

/** A short name that would match, but for a letter joined to it on one side or both. */
export interface NearMatch {
  readonly match: EntryMatch;
  readonly letterBefore: Range | undefined;
  readonly letterAfter: Range | undefined;
}

/**
 * Adds the near matches whose joined letters belong to other names. Hiding only the long name in "itonoraicorp" would
 * leave "ito" standing as a word, for anyone to read and for the final scan to block.
 */
export function withFreedNeighbours(matches: readonly EntryMatch[], near: readonly NearMatch[]): EntryMatch[] {
  const all = [...matches];
  if (all.length === 0 || near.length === 0) return all;
  const starts = new Set(all.map(({ start }) => start));
  const ends = new Set(all.map(({ end }) => end));
  const inOrder = near.toSorted((a, b) => a.match.start - b.match.start);
  // One freed name can free the next, in either direction.
  for (const { match, letterBefore, letterAfter } of inOrder.concat(inOrder.toReversed())) {
    // An exact match can end between a letter and its decomposed accent.
    if (letterBefore !== undefined && !ends.has(letterBefore.end) && !ends.has(letterBefore.start + 1)) continue;
    if (letterAfter !== undefined && !starts.has(letterAfter.start)) continue;
    all.push(match);
    starts.add(match.start);
    ends.add(match.end);
  }
  return all;
}
