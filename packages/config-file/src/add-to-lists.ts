import { isAlias, isMap, isPair, isSeq, type Document, type Node, type YAMLMap, type YAMLSeq } from 'yaml';
import { applyEdits, endOf, insert, isUnwritten, nodeAt, pairOf, parseSource, type Edit } from './source-edits.js';

/** A list item in both of YAML's styles: on one line, and as the lines of a block, if it is long enough to want them. */
interface Item {
  readonly flow: string;
  readonly block?: readonly string[];
}

/** Items for the list at a path of keys and indexes. */
export interface ListAddition {
  readonly path: readonly [...(string | number)[], string];
  readonly items: readonly Item[];
}

const INDENT = '  ';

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
function addToList(source: string, map: YAMLMap, key: string, items: readonly Item[]): Edit[] {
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
  if (isAlias(value)) return [];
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

/** The edits that make a missing or empty section, with its one list. */
function addSection(source: string, map: YAMLMap, key: string, list: string): Edit[] {
  const pair = pairOf(map, key);
  const indent = map.flow === true ? '' : indentAt(source, (map.items[0]!.key as Node).range![0]);
  if (pair === undefined) {
    return [
      map.flow === true
        ? addToFlow(map, `${key}: {${list}}`)
        : linesAfter(source, map, indent, [`${key}:`, INDENT + list]),
    ];
  }
  if (isAlias(pair.value)) return [];
  if (isUnwritten(pair.value) && map.flow !== true) return [linesAfter(source, pair, indent, [INDENT + list])];
  const afterColon = source.indexOf(':', endOf(pair.key)) + 1;
  return [{ start: afterColon, end: Math.max(afterColon, endOf(pair)), text: ` {${list}}` }];
}

function editsFor(source: string, document: Document, { path, items }: ListAddition): Edit[] {
  const [section, key] = [path.at(-2), path.at(-1) as string];
  const [outer, holder] = [nodeAt(document, path.slice(0, -2)), nodeAt(document, path.slice(0, -1))];
  if (isMap(holder)) return addToList(source, holder, key, items);
  if (!isMap(outer) || typeof section !== 'string') return [];
  return addSection(source, outer, section, `${key}: [${items.map(({ flow }) => flow).join(', ')}]`);
}

/**
 * Adds items to lists in valid YAML, and changes nothing else, comments and line ends included. A list, or the section
 * that holds it, is made if need be. One that is an alias is left as it is, so parse the result and check it.
 */
export function addToLists(yaml: string, additions: readonly ListAddition[]): string {
  const { source, document } = parseSource(yaml);
  // A new list can start just where the last one ends, so the deepest go first, and of those the ones that exist.
  const edits = additions
    .filter(({ items }) => items.length > 0)
    .sort((a, b) => b.path.length - a.path.length || Number(document.hasIn(b.path)) - Number(document.hasIn(a.path)))
    .flatMap((addition) => editsFor(source, document, addition));
  return applyEdits(yaml, edits);
}
