/** V8 copies a shorter part of a string by itself. */
const SHORTEST_SLICE = 13;
/** The usual capacity, for a memo with an answer for each word. */
const MOST_WORDS = 1 << 14;

/** Remembers answers, and forgets them all when it is full. */
export class Memo<Value> {
  readonly #known = new Map<string, Value>();
  readonly #capacity: number;
  readonly #sizeOf: (value: Value, key: string) => number;
  #size = 0;

  constructor(capacity: number = MOST_WORDS, sizeOf: (value: Value, key: string) => number = () => 1) {
    this.#capacity = capacity;
    this.#sizeOf = sizeOf;
  }

  get(key: string, work: (key: string) => Value): Value {
    const known = this.#known.get(key);
    if (known !== undefined || this.#known.has(key)) return known as Value;
    // A slice would keep the whole of its text alive, so the key is copied.
    const copy = key.length < SHORTEST_SLICE ? key : ` ${key}`.slice(1);
    const value = work(copy);
    if (this.#size > this.#capacity) this.clear();
    this.#size += this.#sizeOf(value, key);
    this.#known.set(copy, value);
    return value;
  }

  clear(): void {
    this.#known.clear();
    this.#size = 0;
  }
}

/** The same function of a word, which remembers its answers. A text asks about the same few words again and again. */
export function remembering<Value>(work: (word: string) => Value): (word: string) => Value {
  const memo = new Memo<Value>();
  return (word) => memo.get(word, work);
}
