import {
  EDGE_BYTES,
  LAST_EDGE,
  TARGET_SHIFT,
  VALUE_SHIFT,
} from '../../../../packages/redact-ner/src/vocabulary/word-graph.js';

type TrieNode = Map<number, { value: number; next: TrieNode }>;

const MOST_EDGES = 2 ** (32 - TARGET_SHIFT);

/** The bytes of a `WordGraph`. Of two values for one key, the lower is kept. The order of the words does not matter. */
export function buildGraph(words: Iterable<readonly [key: Uint8Array, value: number]>): Buffer {
  const root: TrieNode = new Map();
  for (const [key, value] of words) {
    let node = root;
    key.forEach((label, index) => {
      const edge = node.get(label) ?? { value: 0, next: new Map() };
      node.set(label, edge);
      if (index === key.length - 1 && (edge.value === 0 || value < edge.value)) edge.value = value;
      node = edge.next;
    });
  }

  // The root's row is written last, but its place is first.
  const edges = new Array<number>(root.size).fill(0);
  const placed = new Map<string, number>();
  const rowOf = (node: TrieNode): number[] =>
    [...node]
      .sort(([a], [b]) => a - b)
      .map(([label, { value, next }], index) => {
        const last = index === node.size - 1 ? LAST_EDGE : 0;
        return (label | last | (value << VALUE_SHIFT) | (place(next) << TARGET_SHIFT)) >>> 0;
      });
  function place(node: TrieNode): number {
    if (node.size === 0) return 0;
    const row = rowOf(node);
    const signature = row.join();
    if (!placed.has(signature)) {
      placed.set(signature, edges.length);
      edges.push(...row);
    }
    return placed.get(signature)!;
  }
  rowOf(root).forEach((edge, index) => (edges[index] = edge));
  if (edges.length > MOST_EDGES) throw new Error('too many words for one graph');

  const bytes = Buffer.alloc(edges.length * EDGE_BYTES);
  edges.forEach((edge, index) => bytes.writeUInt32LE(edge, index * EDGE_BYTES));
  return bytes;
}
