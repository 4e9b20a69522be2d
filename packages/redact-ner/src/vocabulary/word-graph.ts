/**
 * A word list as a trie whose equal branches are shared, searched in the file's own bytes with nothing to build.
 * A node is a row of 32-bit edges, and the root's row comes first. From the lowest bit, an edge has a byte of the
 * word, a flag on the row's last edge, the value of the word that ends there (0 for none), and the next row (0 for none).
 */
const LABEL_MASK = 0xff;
export const LAST_EDGE = 1 << 8;
export const VALUE_SHIFT = 9;
const VALUE_MASK = 0b111;
export const TARGET_SHIFT = 12;
export const EDGE_BYTES = 4;

export class WordGraph {
  private readonly edges: DataView;

  constructor(bytes: Uint8Array) {
    this.edges = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Calls `visit` for each word that `key` holds from `start` on, shortest first. */
  forEachWord(key: Uint8Array, start: number, visit: (end: number, value: number) => void): void {
    let row = 0;
    for (let at = start; at < key.length; at++) {
      const edge = this.findEdge(row, key[at]!);
      const value = (edge >>> VALUE_SHIFT) & VALUE_MASK;
      if (value !== 0) visit(at + 1, value);
      row = edge >>> TARGET_SHIFT;
      if (row === 0) return;
    }
  }

  /** The value of the word that is the whole of `key`. */
  get(key: Uint8Array): number | undefined {
    let found: number | undefined;
    this.forEachWord(key, 0, (end, value) => {
      if (end === key.length) found = value;
    });
    return found;
  }

  /** The row's edge for a byte, or 0, which is an edge to nowhere. */
  private findEdge(row: number, label: number): number {
    for (let index = row; ; index++) {
      const edge = this.edges.getUint32(index * EDGE_BYTES, true);
      if ((edge & LABEL_MASK) === label) return edge;
      if ((edge & LAST_EDGE) !== 0) return 0;
    }
  }
}
