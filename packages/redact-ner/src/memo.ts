import { LRUCache } from 'lru-cache';

/** The usual capacity, for a memo with an answer for each word. */
const MOST_WORDS = 1 << 14;

/** The same function, which remembers its latest answers. `sizeOf` says how much of the capacity each one takes. */
export function remembering<Value>(
  work: (key: string) => Value,
  capacity: number = MOST_WORDS,
  sizeOf: (value: Value, key: string) => number = () => 1,
): (key: string) => Value {
  let answers: LRUCache<string, { value: Value }> | undefined;
  return (key) => {
    // Peeking is much quicker than getting, and only means that the oldest answer goes first.
    const known = (answers ??= new LRUCache({ maxSize: capacity })).peek(key);
    if (known !== undefined) return known.value;
    // A slice would keep the whole of its text alive, so the key is copied.
    const copy = ` ${key}`.slice(1);
    const value = work(copy);
    answers.set(copy, { value }, { size: sizeOf(value, key) });
    return value;
  };
}
