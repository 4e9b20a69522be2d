/** The usual capacity, for a memo with an answer for each word. */
const MOST_WORDS = 1 << 14;

/**
 * The same function, which remembers its answers. `sizeOf` says how much of the capacity each one takes. A full memo is
 * emptied, since keeping its answers in order would cost more than working some of them out again.
 */
export function remembering<Value>(
  work: (key: string) => Value,
  capacity: number = MOST_WORDS,
  sizeOf: (value: Value, key: string) => number = () => 1,
): (key: string) => Value {
  const answers = new Map<string, Value>();
  let used = 0;
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as Value;
    // A slice would keep the whole of its text alive, so the key is copied.
    const copy = ` ${key}`.slice(1);
    const value = work(copy);
    const size = sizeOf(value, key);
    if (size > capacity) return value;
    if ((used += size) > capacity) {
      answers.clear();
      used = size;
    }
    answers.set(copy, value);
    return value;
  };
}
