import { linesOf, trimmed, type Line } from '../lines.js';
import type { Cell, Table } from './table.js';

const BAR = /(?<!\\)[|│┃║]/;
const RULE = /^(?=.*[-=─━═])(?=.*[|+┼╋╬┬┴├└╪])[-=:|+>\s\u2500-\u257f]+$/;
const MARKDOWN_RULE = /^[-|:>\s]+$/;
/** Jira and Confluence double a header's bars, Backlog ends its row with `h`, and Redmine starts its cells with `_.`. */
const WIKI_HEADER = /^[\s>]*(?:\|\|[^|]|\|_\.)|\|h\s*$/;
const COMMA_HEADER = /^"?[\p{L}_][\p{L}\w ]{0,40}"?(?:, ?"?[\p{L}_][\p{L}\w ]{0,40}"?){1,64}\r?$/u;
const COMMA = /,(?=(?:[^"]*"[^"]*"){0,64}[^"]*$)/;
const LONGEST_CSV_ROW = 2000;

function cellsOf(source: string, line: Line, separator: RegExp, isHeader: boolean): Cell[] {
  const parts = line.text.split(separator);
  const hasMargin = separator !== COMMA && /^[\s>]*$/.test(parts[0]!) && !line.text.startsWith('\t');
  let from = line.start;
  const cells = parts.map((part) => {
    const mark = isHeader && part.startsWith('_.') ? '_.'.length : 0;
    const range = trimmed(source, { start: from + mark, end: from + part.length });
    from += part.length + 1;
    return { range, isDoubling: part === '' };
  });
  const isDoubled = /^[\s>]*\|\|[^|]/.test(line.text) && /\|\|\s*$/.test(line.text);
  return cells
    .slice(Number(hasMargin), BAR === separator && /[|│┃║]h?\s*$/.test(line.text) ? -1 : undefined)
    .filter(({ isDoubling }) => !(isDoubled && isDoubling))
    .map(({ range }, column) => ({ ...range, column, isHeader, texts: [range] }));
}

function separatorOf({ text }: Line): RegExp | undefined {
  if (BAR.test(text)) return BAR;
  if (/\S\t/.test(text)) return /\t/;
  return text.includes(',') && COMMA_HEADER.test(text) ? COMMA : undefined;
}

const isRule = (line?: Line): boolean => line !== undefined && RULE.test(line.text);

/** One line is a table only between bars. */
const isTable = ([first, second]: readonly Line[]): boolean =>
  second !== undefined || (first !== undefined && /^\s*\|.*\|\s*$/.test(first.text));

function tableOf(source: string, lines: readonly Line[], separator: RegExp): Table {
  const [first, second = first] = lines as [Line, Line?];
  const endOf = ({ end }: Line): number => Math.min(end + 1, source.length);
  const isRuled = second !== first && isRule(second);
  const isHeaded = isRuled || WIKI_HEADER.test(first.text);
  const withBars = isRuled && MARKDOWN_RULE.test(second.text) ? 'markdown' : 'drawn';
  let rows: Cell[][] | undefined;
  return {
    start: first.start,
    end: endOf(lines.at(-1)!),
    layout: separator === BAR ? withBars : 'plain',
    head: { start: first.start, end: endOf(isRuled ? second : first) },
    // Most callers need no cell.
    get rows(): Cell[][] {
      return (rows ??= lines
        .filter((line, at) => !(isRule(line) && (at === 1 || withBars === 'drawn')))
        .map((line) => cellsOf(source, line, separator, isHeaded && line === first)));
    },
  };
}

/** Each run of lines that have the same separator, with the rules between them. */
export function* tablesOfLines(source: string): Generator<Table> {
  let [lines, separator]: [Line[], RegExp | undefined] = [[], undefined];
  for (const line of linesOf(source)) {
    const isRuled = separator === BAR && isRule(line);
    const fits = separator !== COMMA || line.text.length <= LONGEST_CSV_ROW;
    if (isRuled && lines.length > 1 && !isRule(lines[1]) && MARKDOWN_RULE.test(line.text)) {
      // The lines above a Markdown header only happen to have a bar.
      lines = [lines.at(-1)!, line];
    } else if (isRuled || (fits && separator?.test(line.text))) {
      lines.push(line);
    } else {
      if (isTable(lines)) yield tableOf(source, lines, separator!);
      [lines, separator] = [[line], separatorOf(line)];
    }
  }
  if (isTable(lines)) yield tableOf(source, lines, separator!);
}
