/** Remembers answers, and forgets them all when it is full. */
export class Memo<Value> {
  readonly #known = new Map<string, Value>();
  readonly #capacity: number;
  readonly #sizeOf: (value: Value, key: string) => number;
  #size = 0;

  constructor(capacity: number, sizeOf: (value: Value, key: string) => number = () => 1) {
    this.#capacity = capacity;
    this.#sizeOf = sizeOf;
  }

  get(key: string, work: (key: string) => Value): Value {
    const known = this.#known.get(key);
    if (known !== undefined || this.#known.has(key)) return known as Value;
    const value = work(key);
    if (this.#size > this.#capacity) this.clear();
    this.#size += this.#sizeOf(value, key);
    this.#known.set(key, value);
    return value;
  }

  clear(): void {
    this.#known.clear();
    this.#size = 0;
  }
}
