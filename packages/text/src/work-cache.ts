/**
 * Gives what `work` gives, perhaps from an earlier run of the same `kind` of work on the same `input`. The result must
 * be plain data, as for `structuredClone`. Both it and the input can hold names.
 */
export type WorkCache = <T>(kind: string, input: string, work: () => T) => T;

/** A part has more items than this, and twice as many on average. Smaller parts are quicker to redo and slower to fetch. */
const REACH = 64;
const LONG_LIST = 256;
const SCATTER = 0x9e3779b1;

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(at), SCATTER);
  return hash;
}

/** A part starts at each name whose hash is the least within reach, so an edit moves no cut that is further away. */
function cutsIn(names: readonly string[]): number[] {
  const hashes = names.map(hashOf);
  const cuts = [0];
  for (let at = REACH; at < hashes.length - REACH; at++) {
    let away = 1;
    while (away <= REACH && hashes[at]! < hashes[at - away]! && hashes[at]! < hashes[at + away]!) away++;
    if (away > REACH) cuts.push(at);
    // The items just passed are greater than this one, and within its reach.
    at += away - 1;
  }
  return cuts;
}

/** Whether a list is so short that working on it takes less time than fetching the result. */
export function isShortList({ length }: readonly unknown[]): boolean {
  return length < LONG_LIST;
}

/**
 * Does some work on a list one part at a time, and caches each part, so that after an edit only the part around it is done
 * again. `inputOf` gives all of an item that the work depends on. A list that is short, or has no cache, is one part.
 */
export function workInParts<Item extends { readonly name: string }, Result>(
  cache: WorkCache | undefined,
  kind: string,
  items: readonly Item[],
  inputOf: (item: Item) => unknown,
  work: (part: readonly Item[]) => Result,
): Result[] {
  if (cache === undefined || isShortList(items)) return [work(items)];
  return cutsIn(items.map(({ name }) => name)).map((start, at, cuts) => {
    const part = items.slice(start, cuts[at + 1]);
    return cache(kind, JSON.stringify(part.map(inputOf)), () => work(part));
  });
}
