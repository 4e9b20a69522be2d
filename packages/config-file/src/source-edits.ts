import { isMap, isNode, isPair, isScalar, isSeq, parseDocument, type Document, type Node, type Pair } from 'yaml';

/** A change to the source. Printing the document again would instead move comments and redo the indentation. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Of a key given twice, the later counts. */
export function pairOf(node: unknown, key: PropertyKey | undefined): Pair | undefined {
  return isMap(node) ? node.items.findLast((pair) => isScalar(pair.key) && String(pair.key.value) === key) : undefined;
}

/** The node at a path of keys and indexes, if there is one. No alias is followed. */
export function nodeAt(document: Document, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>(
    (node, step) => (isSeq(node) ? node.items[Number(step)] : pairOf(node, step)?.value),
    document.contents,
  );
}

export function isUnwritten(node: unknown): boolean {
  return !isNode(node) || node.range![0] === node.range![1];
}

export function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

/** Where the last thing written in a node ends, before any comment. */
export function endOf(node: unknown): number {
  if (isPair(node)) return endOf(isUnwritten(node.value) ? node.key : node.value);
  if ((isMap(node) || isSeq(node)) && node.flow !== true) return endOf(node.items.at(-1));
  return (node as Node).range![1];
}

/** Edits at one place are made in the order given, with the file's own line ends. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  const lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
  const parts: string[] = [];
  let position = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    parts.push(source.slice(position, start), text.replaceAll('\n', lineEnd));
    position = end;
  }
  return parts.join('') + source.slice(position);
}

/** The parser does not know a lone CR as a line end, so it reads a copy that has the same offsets. */
export function parseSource(yaml: string): { readonly source: string; readonly document: Document.Parsed } {
  const source = yaml.replace(/\r(?!\n)/g, '\n');
  return { source, document: parseDocument(source, { merge: true, uniqueKeys: false, keepSourceTokens: true }) };
}
