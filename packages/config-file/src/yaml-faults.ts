import { SYNTAX_FAULTS, type Message } from '@sumikeshi/messages';
import { isAlias, isMap, isNode, isPair, isScalar, isSeq, type Alias, type Document, type Node, type Pair } from 'yaml';
import type { Fault } from './faults.js';

const MOST_ALIASES = 10_000;
const MOST_REPEATED_CHARACTERS = 4_000_000;

function isEmpty(node: unknown): boolean {
  return node === null || (isScalar(node) && node.value === null) || (isSeq(node) && node.items.length === 0);
}

/** Keys given twice, and aliases that lead nowhere or expand too far. */
export function findYamlFaults(document: Document.Parsed): Fault[] {
  const faults: Fault[] = [];
  /** An anchor's size is its text with every alias in it written out. It is unknown until the walk has left it. */
  const anchors = new Map<string, { readonly node: Node; size?: number }>();
  let [aliases, repeated] = [0, 0];
  const fault = (node: Node, cause: Message): void => void faults.push({ offset: node.range?.[0] ?? 0, cause });
  const resolve = (node: unknown): unknown => (isAlias(node) ? anchors.get(node.source)?.node : node);

  /** The later key wins, which loses nothing after an empty one: people uncomment an example below `clients: []`. */
  function checkKeys(pairs: readonly Pair[]): void {
    const filled = new Set<unknown>();
    for (const { key, value } of pairs) {
      if (!isScalar(key)) continue;
      if (filled.has(key.value)) fault(key, SYNTAX_FAULTS.repeatedKey);
      if (!isEmpty(value)) filled.add(key.value);
    }
  }

  function checkAlias(alias: Alias): void {
    const anchor = anchors.get(alias.source);
    if (anchor === undefined) return fault(alias, SYNTAX_FAULTS.noAnchor);
    if (anchor.size === undefined) return fault(alias, SYNTAX_FAULTS.aliasInAnchor);
    if (aliases > MOST_ALIASES || repeated > MOST_REPEATED_CHARACTERS) return;
    aliases++;
    repeated += anchor.size;
    if (aliases > MOST_ALIASES) fault(alias, SYNTAX_FAULTS.tooManyAliases(MOST_ALIASES));
    if (repeated > MOST_REPEATED_CHARACTERS) {
      fault(alias, SYNTAX_FAULTS.aliasesTooLong(MOST_REPEATED_CHARACTERS));
    }
  }

  function walkPair({ key, value }: Pair): void {
    walk(key);
    walk(value);
    if (!isScalar(key) || key.source !== '<<' || key.type !== 'PLAIN') return;
    const merged = resolve(value);
    const sources = isSeq(merged) ? merged.items.map(resolve) : [merged];
    if (!sources.every((source) => isMap(source))) fault(key, SYNTAX_FAULTS.badMerge);
  }

  function walk(node: unknown): void {
    if (isPair(node)) return walkPair(node);
    if (isAlias(node)) return checkAlias(node);
    if (!isNode(node)) return;
    const anchor: { node: Node; size?: number } = { node };
    if (node.anchor !== undefined) anchors.set(node.anchor, anchor);
    const repeatedBefore = repeated;
    if (isMap(node)) checkKeys(node.items);
    if (isMap(node) || isSeq(node)) node.items.forEach(walk);
    const [start = 0, end = 0] = node.range ?? [];
    anchor.size = end - start + repeated - repeatedBefore;
  }

  walk(document.contents);
  return faults;
}
