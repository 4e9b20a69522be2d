// What only the structure of YAML or JSON ties to a label: the lines of a block scalar, and the data of a Secret.
import type { Range } from '@sumikeshi/text';
import { isMap, isScalar, parseDocument, visit, type Scalar, type YAMLMap } from 'yaml';
import { linesOf, trimmed } from '../lines.js';
import { NAME_KEY, VALUE_KEY, type LabelledValue } from './value.js';

const WORTH_PARSING = /:[ \t]+[|>][-+\d]{0,2}[ \t\r]*(?:#.*)?$|\bkind["']?: *["']?Secret\b/m;
const OPENS = /^(?:- +)?(?:["']?[\p{L}\p{N}_./-]{1,200}["']?:(?:\s|$)|[{[]\s*(?:["{]|$))/u;
const GOES_ON = /^(?:[#}\]]|- )/;
const FENCE = /^(?:```|~~~)/;
/** A quote's signs, the lines of a Helm template, and the dots for what is left out, which are kept from the parser without moving any offset. */
const NOT_YAML = /^(?: {0,3}>)+|^[ \t]*(?:\{\{.*|\.{3}[ \t]*$)/gm;
const ADDED_KEY = /^\+ *[\w.-]+:/m;
const [IS_NAME, IS_VALUE] = [NAME_KEY, VALUE_KEY].map((key) => new RegExp(`^${key}$`, 'i')) as [RegExp, RegExp];
const DEEPEST = 2;

/** The runs of lines that read as YAML, fenced or not. The parser loses its way in the prose around them. */
function* runsIn(text: string): Generator<Range> {
  let run: { start: number; end: number; indent: number; isList: boolean } | undefined;
  for (const { start, end, text: line } of linesOf(text)) {
    const rest = line.trimStart();
    if (rest === '') continue;
    const indent = line.length - rest.length;
    const isSibling = indent === run?.indent && (GOES_ON.test(rest) || (!run.isList && OPENS.test(rest)));
    if (run !== undefined && !FENCE.test(rest) && (indent > run.indent || isSibling)) {
      run.end = end;
      continue;
    }
    if (run !== undefined) yield run;
    run = OPENS.test(rest) ? { start, end, indent, isList: rest.startsWith('- ') } : undefined;
  }
  if (run !== undefined) yield run;
}

const wordOf = (node: unknown): string => (isScalar(node) ? String(node.value) : '');
const isBlock = ({ type }: Scalar): boolean => type?.startsWith('BLOCK') === true;

/** A scalar's lines, without its quotes or the line that opens it. */
function linesOfScalar(source: string, node: Scalar): Range[] {
  const [start, end] = node.range!;
  const quote = Number(node.type?.startsWith('QUOTE') === true);
  const lines = [...linesOf(source.slice(start + quote, end - quote))].slice(Number(isBlock(node)));
  return lines.map((line) => trimmed(source, { start: start + quote + line.start, end: start + quote + line.end }));
}

function* valuesOfMap(source: string, { items }: YAMLMap, depth: number): Generator<LabelledValue> {
  const isSecret = items.some(({ key, value }) => wordOf(key) === 'kind' && wordOf(value) === 'Secret');
  for (const { key, value } of items) {
    if (isSecret && isMap(value) && /^(?:data|stringData)$/.test(wordOf(key))) {
      for (const entry of value.items) {
        for (const line of isScalar(entry.value) ? linesOfScalar(source, entry.value) : [])
          yield { ...line, label: wordOf(entry.key), isSecret: true };
      }
    }
    if (!isScalar(value) || !isBlock(value)) continue;
    const name = IS_VALUE.test(wordOf(key)) && items.find((each) => IS_NAME.test(wordOf(each.key)));
    const label = wordOf(name ? name.value : key);
    for (const line of linesOfScalar(source, value)) yield { ...line, label, isLiteral: true };
    // kubectl keeps a copy of a Secret in one of its annotations.
    const start = source.indexOf('\n', value.range![0]);
    if (depth < DEEPEST && start > 0) yield* yamlValuesIn(source.slice(start, value.range![1]), start, depth + 1);
  }
}

export function* yamlValuesIn(text: string, offset = 0, depth = 0): Generator<LabelledValue> {
  if (!WORTH_PARSING.test(text)) return;
  const undiffed = ADDED_KEY.test(text) ? text.replace(/^[-+](?!--)/gm, ' ') : text;
  const masked = undiffed.replace(NOT_YAML, (signs) => ' '.repeat(signs.length));
  for (const { start, end } of runsIn(masked)) {
    const source = masked.slice(start, end);
    if (!WORTH_PARSING.test(source)) continue;
    const maps: YAMLMap[] = [];
    const document = parseDocument(source, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
    visit(document, { Map: (_, map) => void maps.push(map) });
    for (const value of maps.flatMap((map) => [...valuesOfMap(source, map, depth)]))
      yield { ...value, start: value.start + start + offset, end: value.end + start + offset };
  }
}
