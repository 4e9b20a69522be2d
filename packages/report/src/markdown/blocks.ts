import type { Token } from 'markdown-it';
import { linesOf, markdownRuns, type Line, type TextContext } from './inline.js';
import { maskMarkers } from './mask.js';
import { parse } from './parser.js';
import { literalRuns, PLAIN, textOf, type Marking } from './runs.js';

export interface Item {
  /** Its own number, since an excerpt may start in the middle of a list, or a task's box. Empty for a bullet. */
  readonly sign: string;
  readonly blocks: Block[];
}

export interface Cell {
  readonly lines: readonly Line[];
  /** It is a word or two, which a narrow column should not break. */
  readonly short: boolean;
  readonly right: boolean;
  readonly centre: boolean;
}

export interface Table {
  /** Empty when the table's first row is. */
  readonly head: readonly Cell[];
  readonly rows: readonly { readonly cells: readonly Cell[] }[];
}

/** A quote, or a `:::` container. */
export interface Quote {
  readonly label: Line | undefined;
  readonly warns: boolean;
  readonly blocks: Block[];
}

/** Exactly one field is defined. All are present, since a template would look for a missing one in the block around it. */
export interface Block {
  readonly paragraph: { readonly lines: readonly Line[] } | undefined;
  readonly listing: { readonly lines: readonly Line[] } | undefined;
  readonly list: { readonly items: readonly Item[] } | undefined;
  readonly table: Table | undefined;
  readonly quote: Quote | undefined;
  readonly rule: true | undefined;
}

const STRONG = { ...PLAIN, strong: true };
const TASK = /^\[([ xX])\](?:\s+|$)/;
const ALERT = /^\[!([a-z]+)\]$/i;
const WARNING_KIND = /^(?:warn|danger|caution|alert|error)/i;
const LONGEST_SHORT_CELL = 6;
const MOST_OPEN_CONTAINERS = 4;

function block(kind: Partial<Block>): Block {
  const none = undefined;
  return { paragraph: none, listing: none, list: none, table: none, quote: none, rule: none, ...kind };
}

function literalLines(text: string, marking: Marking): Line[] {
  return text.split(/\r\n?|\n/).map((line) => ({ runs: literalRuns(line, marking) }));
}

/** Builds a tree from markdown-it's flat list of tokens. */
function blocksOf(tokens: readonly Token[], context: TextContext): Block[] {
  let next = 0;
  let openContainers = 0;
  /** Formatters indent a closing `:::` into the list before it, so it takes effect once that list has ended. */
  let closings = 0;
  const hasMore = (): boolean => (tokens[next]?.nesting ?? -1) !== -1;

  /** The blocks up to the end of the element or the container that is open. */
  function readBlocks(inContainer = false): Block[] {
    const blocks: Block[] = [];
    while (hasMore() && !(inContainer && closings > 0)) {
      const found = readBlock(tokens[next++]!);
      if (found !== undefined) blocks.push(found);
    }
    return blocks;
  }

  /** Reads each child of the element that has just opened, and passes its end. */
  function readChildren<T>(read: (child: Token) => T): T[] {
    const children: T[] = [];
    while (hasMore()) children.push(read(tokens[next++]!));
    next++;
    return children;
  }

  function readInside(): Block[] {
    return readChildren((child) => readBlock(child)).filter((each) => each !== undefined);
  }

  function readLines(style = PLAIN): Line[] {
    return readChildren((inline) => linesOf(inline, context, style)).flat();
  }

  /** Takes a task's box or an alert's kind off the start of the paragraph that comes next. */
  function takeLead(pattern: RegExp): string | undefined {
    const first = tokens[next]?.type === 'paragraph_open' && tokens[next + 1]!.children?.[0];
    const match = first && first.type === 'text' && pattern.exec(first.content);
    if (!match) return undefined;
    first.content = first.content.slice(match[0].length);
    return match[1];
  }

  function readBlock({ type, content, info }: Token): Block | undefined {
    switch (type) {
      case 'paragraph_open':
      case 'heading_open':
        return block({ paragraph: { lines: readLines(type === 'heading_open' ? STRONG : PLAIN) } });
      case 'fence':
        return block({
          listing: { lines: literalLines(context.restore(content).replace(/\n$/, ''), context) },
        });
      case 'bullet_list_open':
      case 'ordered_list_open':
        return block({ list: { items: readChildren((item) => readItem(item)) } });
      case 'table_open':
        return block({ table: readTable() });
      case 'blockquote_open':
        return block({ quote: { ...labelOf(takeLead(ALERT) ?? ''), blocks: readInside() } });
      case 'container_line':
        return readContainer(info);
      default:
        return block({ rule: true });
    }
  }

  function readItem({ info: number, markup }: Token): Item {
    const task = takeLead(TASK);
    const signs = [number && number + markup, task && (task === ' ' ? '☐' : '☑')];
    return { sign: signs.filter(Boolean).join(' '), blocks: readInside() };
  }

  function readTable(): Table {
    const cell = (token: Token): Cell => {
      const alignment = String(token.attrGet('style'));
      const lines = readLines();
      const short = lines.every(({ runs }) => textOf(runs).length <= LONGEST_SHORT_CELL);
      return { lines, short, right: alignment.endsWith('right'), centre: alignment.endsWith('center') };
    };
    const [head = [], ...rows] = readChildren(() => readChildren(() => readChildren(cell))).flat();
    return { head: head.some(({ lines }) => lines.length > 0) ? head : [], rows: rows.map((cells) => ({ cells })) };
  }

  /** `info` is a kind such as `tip`, and then any title. */
  function labelOf(info: string): Omit<Quote, 'blocks'> {
    const runs = markdownRuns(context.restore(info.replace(/^\S+\s+/, '')), context, STRONG);
    return { label: runs.length === 0 ? undefined : { runs }, warns: WARNING_KIND.test(info) };
  }

  function readContainer(info: string): Block | undefined {
    if (info === '') {
      closings = Math.min(closings + 1, openContainers);
      return undefined;
    }
    if (openContainers === MOST_OPEN_CONTAINERS) return block({ quote: { ...labelOf(info), blocks: [] } });
    openContainers++;
    const blocks = readBlocks(true);
    openContainers--;
    closings = Math.max(closings - 1, 0);
    return block({ quote: { ...labelOf(info), blocks } });
  }

  return readBlocks();
}

/** Reads Markdown into blocks of text, which a page and a terminal each draw in their own way. HTML stays text. */
export function markdownBlocks(source: string, marking: Marking): Block[] {
  const { text, restore } = maskMarkers(source, marking.markers);
  const tokens = parse(text, 'blocks');
  if (tokens === undefined) return [block({ paragraph: { lines: literalLines(source, marking) } })];
  return blocksOf(tokens, { ...marking, restore });
}
