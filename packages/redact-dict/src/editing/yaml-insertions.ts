import { SumikeshiError } from '@sumikeshi/text';
import {
  isAlias,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';

/** A change to the source. Printing the document again would instead move comments and redo the indentation. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A list item in both of YAML's styles: on one line, and as the lines of a block, if it is long enough to want them. */
export interface Item {
  readonly flow: string;
  readonly block?: readonly string[];
}

const INDENT = '  ';

export function cannotEdit(): SumikeshiError {
  const message = 'this part of the dictionary is shared through a YAML anchor or alias; edit the file by hand';
  return SumikeshiError.of('dictionary-not-editable', message);
}

/** Of a key given twice, the later counts. */
export function pairOf(map: YAMLMap, key: string): Pair | undefined {
  return map.items.findLast((pair) => isScalar(pair.key) && pair.key.value === key);
}

function isUnwritten(node: unknown): boolean {
  return !isNode(node) || node.range![0] === node.range![1];
}

function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

/** Where the last thing written in a node ends, before any comment. */
function endOf(node: unknown): number {
  if (isPair(node)) return endOf(isUnwritten(node.value) ? node.key : node.value);
  if ((isMap(node) || isSeq(node)) && node.flow !== true) return endOf(node.items.at(-1));
  return (node as Node).range![1];
}

function indentAt(source: string, offset: number): string {
  return ' '.repeat(offset - source.slice(0, offset).lastIndexOf('\n') - 1);
}

function linesAfter(source: string, node: unknown, indent: string, lines: readonly string[]): Edit {
  // A block scalar ends after its line end, so the search starts one unit early.
  const lineFeed = source.indexOf('\n', endOf(node) - 1);
  const text = lines.map((line) => `${indent}${line}\n`).join('');
  return lineFeed < 0 ? insert(source.length, `\n${text.slice(0, -1)}`) : insert(lineFeed + 1, text);
}

function blockLines(items: readonly Item[]): string[] {
  return items.flatMap(({ flow, block = [flow] }) => block.map((line, at) => `${at === 0 ? '- ' : INDENT}${line}`));
}

function addToFlow(collection: YAMLMap | YAMLSeq, text: string): Edit {
  const last = collection.items.at(-1);
  // It goes in front when there is nothing to follow, as in `[]` or `{a: 1, b: }`.
  if (last === undefined) return insert(collection.range![0] + 1, text);
  if (isPair(last) && isUnwritten(last.value)) return insert(collection.range![0] + 1, `${text}, `);
  return insert(endOf(last), `, ${text}`);
}

/** The edits that add items to the list under a key, which may be missing, empty or `null`. Line ends are LF. */
export function addToList(source: string, map: YAMLMap, key: string, items: readonly Item[]): Edit[] {
  const pair = pairOf(map, key);
  const flow = items.map((item) => item.flow).join(', ');
  const indent = map.flow === true ? '' : indentAt(source, (map.items[0]!.key as Node).range![0]);
  const asBlock = map.flow !== true && items.some(({ block }) => block !== undefined);
  const nested = blockLines(items).map((line) => INDENT + line);
  if (pair === undefined) {
    if (map.flow === true) return [addToFlow(map, `${key}: [${flow}]`)];
    return [linesAfter(source, map, indent, asBlock ? [`${key}:`, ...nested] : [`${key}: [${flow}]`])];
  }

  const { value } = pair;
  if (isAlias(value)) throw cannotEdit();
  if (isSeq(value) && value.flow !== true) {
    return [linesAfter(source, value, indentAt(source, value.range![0]), blockLines(items))];
  }
  const afterColon = source.indexOf(':', endOf(pair.key)) + 1;
  const [start, end] = isUnwritten(value) ? [afterColon, afterColon] : (value as Node).range!;
  if (isSeq(value) && !(asBlock && source.slice(start, end) === '[]')) return [addToFlow(value, flow)];
  // What is left is `[]`, `null` or nothing, and it gives way along with the spaces before it.
  const emptyValue = { start: /^ *$/.test(source.slice(afterColon, start)) ? afterColon : start, end };
  if (!asBlock) return [{ ...emptyValue, text: ` [${flow}]` }];
  return [{ ...emptyValue, text: '' }, linesAfter(source, pair, indent, nested)];
}

/** Edits at one place are made in the order given. */
export function applyEdits(source: string, edits: readonly Edit[], lineEnd: string): string {
  const parts: string[] = [];
  let position = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    parts.push(source.slice(position, start), text.replaceAll('\n', lineEnd));
    position = end;
  }
  return parts.join('') + source.slice(position);
}
