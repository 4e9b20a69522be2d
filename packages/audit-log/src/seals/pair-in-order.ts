import { firstWhere } from '@sumikeshi/text';

interface Pair {
  readonly wanted: number;
  readonly found: number;
  readonly before: Pair | undefined;
}

/** The places of each value in a list, from `start` on. */
export function placesOf(values: readonly string[], start = 0): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (let at = start; at < values.length; at++) {
    const known = places.get(values[at]!);
    if (known === undefined) places.set(values[at]!, [at]);
    else known.push(at);
  }
  return places;
}

/**
 * Pairs as many of `wanted` as can be with equal values of `found`, keeping both in order, and gives each one's place in
 * `found`. This is Hunt and Szymanski's method, which unlike a text diff stays quick when most of a long log is gone.
 */
export function pairInOrder(wanted: readonly string[], found: readonly string[]): Map<number, number> {
  const pairs = new Map<number, number>();
  let start = 0;
  for (; start < wanted.length && wanted[start] === found[start]; start++) pairs.set(start, start);

  const places = placesOf(found, start);
  // For each length, the run of pairs that ends earliest in `found`.
  const ends: Pair[] = [];
  for (let at = start; at < wanted.length; at++) {
    for (const place of places.get(wanted[at]!)?.toReversed() ?? []) {
      const length = firstWhere(ends.length, (each) => ends[each]!.found >= place);
      if (ends[length]?.found !== place) ends[length] = { wanted: at, found: place, before: ends[length - 1] };
    }
  }
  for (let pair = ends.at(-1); pair !== undefined; pair = pair.before) pairs.set(pair.wanted, pair.found);
  return pairs;
}
