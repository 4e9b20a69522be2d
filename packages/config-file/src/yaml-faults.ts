import { isAlias, isMap, isNode, isPair, isScalar, isSeq, type Alias, type Document, type Node, type Pair } from 'yaml';
import type { Fault } from './faults.js';

const MOST_ALIASES = 10_000;
const MOST_REPEATED_CHARACTERS = 4_000_000;

function isEmpty(node: unknown): boolean {
  return node === null || (isScalar(node) && node.value === null) || (isSeq(node) && node.items.length === 0);
}

/** One walk of a document, in the order that it is written. */
class StructureCheck {
  readonly faults: Fault[] = [];
  /** An anchor's size is its text with every alias in it written out. It is unknown until the walk has left it. */
  readonly #anchors = new Map<string, { readonly node: Node; size?: number }>();
  #aliases = 0;
  #repeated = 0;

  walk(node: unknown): void {
    if (isPair(node)) return this.#walkPair(node);
    if (isAlias(node)) return this.#checkAlias(node);
    if (!isNode(node)) return;
    const anchor: { node: Node; size?: number } = { node };
    if (node.anchor !== undefined) this.#anchors.set(node.anchor, anchor);
    const repeatedBefore = this.#repeated;
    if (isMap(node)) this.#checkKeys(node.items);
    if (isMap(node) || isSeq(node)) for (const item of node.items) this.walk(item);
    const [start = 0, end = 0] = node.range ?? [];
    anchor.size = end - start + this.#repeated - repeatedBefore;
  }

  #fault(node: Node, cause: string): void {
    this.faults.push({ offset: node.range?.[0] ?? 0, cause });
  }

  #walkPair({ key, value }: Pair): void {
    this.walk(key);
    this.walk(value);
    if (!isScalar(key) || key.source !== '<<' || key.type !== 'PLAIN') return;
    const merged = this.#resolve(value);
    const sources = isSeq(merged) ? merged.items.map((item) => this.#resolve(item)) : [merged];
    if (!sources.every((source) => isMap(source))) this.#fault(key, '"<<" can merge only a mapping');
  }

  #resolve(node: unknown): unknown {
    return isAlias(node) ? this.#anchors.get(node.source)?.node : node;
  }

  /** The later key wins, which loses nothing after an empty one: people uncomment an example below `clients: []`. */
  #checkKeys(pairs: readonly Pair[]): void {
    const filled = new Set<unknown>();
    for (const { key, value } of pairs) {
      if (!isScalar(key)) continue;
      if (filled.has(key.value)) this.#fault(key, 'this key is given twice');
      if (!isEmpty(value)) filled.add(key.value);
    }
  }

  #checkAlias(alias: Alias): void {
    const anchor = this.#anchors.get(alias.source);
    if (anchor === undefined)
      return this.#fault(alias, 'no anchor has this name; text that starts with "*" needs quotes');
    if (anchor.size === undefined) return this.#fault(alias, 'this alias is inside its own anchor');
    if (this.#aliases > MOST_ALIASES || this.#repeated > MOST_REPEATED_CHARACTERS) return;
    this.#aliases++;
    this.#repeated += anchor.size;
    if (this.#aliases > MOST_ALIASES) this.#fault(alias, `there are more aliases than the limit of ${MOST_ALIASES}`);
    if (this.#repeated > MOST_REPEATED_CHARACTERS) {
      this.#fault(alias, `the aliases repeat more than the limit of ${MOST_REPEATED_CHARACTERS} characters`);
    }
  }
}

/** Keys given twice, and aliases that lead nowhere or expand too far. */
export function findYamlFaults(document: Document.Parsed): Fault[] {
  const check = new StructureCheck();
  check.walk(document.contents);
  return check.faults;
}
