import { isSeq, type CST, type Node, type Pair, type YAMLSeq } from 'yaml';
import { applyEdits, endOf, insert, nodeAt, pairOf, parseSource, type Edit } from './source-edits.js';

const BLANK_OR_COMMENT = /^\s*(?:#.*)?\s*$/;

function cut(start: number, end: number): Edit {
  return { start, end, text: '' };
}

function lineStart(source: string, offset: number): number {
  return source.slice(0, offset).lastIndexOf('\n') + 1;
}

/** A block scalar ends after its line end, so the search starts one unit early. */
function nextLineStart(source: string, end: number): number {
  return source.indexOf('\n', end - 1) + 1 || source.length;
}

/** Where each `-` of a block list stands, or each comma of a flow list. */
function offsetsOf(list: YAMLSeq, type: 'seq-item-ind' | 'comma'): number[] {
  const items: readonly CST.CollectionItem[] = (list.srcToken as CST.BlockSequence | CST.FlowCollection).items;
  return items.flatMap(({ start }) => start.filter((token) => token.type === type).map(({ offset }) => offset));
}

function removeFromBlock(source: string, pair: Pair, list: YAMLSeq, index: number): Edit[] {
  const dash = offsetsOf(list, 'seq-item-ind')[index]!;
  const lines = cut(lineStart(source, dash), nextLineStart(source, endOf(list.items[index])));
  // A key with nothing under it is null, which is not the same as an empty list.
  return list.items.length > 1 ? [lines] : [insert(source.indexOf(':', endOf(pair.key)) + 1, ' []'), lines];
}

function removeFromFlow(source: string, list: YAMLSeq, index: number): Edit[] {
  const [start, end] = (list.items[index] as Node).range!;
  const commas = offsetsOf(list, 'comma');
  const [before, after] = [commas[index - 1], commas[index]];
  const isBeside = (from: number, to: number): boolean => /^[ \t]*$/.test(source.slice(from, to));
  const takesComma = after !== undefined && isBeside(end, after);
  const stop = takesComma ? after + 1 : end;
  const farComma = after === undefined || takesComma ? [] : [cut(after, after + 1)];
  const [from, to] = [lineStart(source, start), nextLineStart(source, stop)];
  const endsLine = BLANK_OR_COMMENT.test(source.slice(stop, to));
  if (isBeside(from, start) && endsLine) return [cut(from, to), ...farComma];
  if (before !== undefined && isBeside(before + 1, start) && (endsLine || !takesComma)) return [cut(before, end)];
  const spaces = endsLine ? 0 : source.slice(stop, to).search(/[^ \t]|$/);
  return [cut(start, stop + spaces), ...farComma];
}

/**
 * Takes one item out of a list in valid YAML. A comment on lines that the item has to itself goes with it, and nothing
 * else changes. A list that is an alias is left as it is, so parse the result and check it.
 */
export function removeFromList(yaml: string, path: readonly [...(string | number)[], string], index: number): string {
  const { source, document } = parseSource(yaml);
  const pair = pairOf(nodeAt(document, path.slice(0, -1)), path.at(-1));
  const node = pair?.value;
  if (pair === undefined || !isSeq(node) || node.items[index] === undefined) return yaml;
  return applyEdits(yaml, node.flow ? removeFromFlow(source, node, index) : removeFromBlock(source, pair, node, index));
}
