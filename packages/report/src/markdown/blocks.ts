import { excerptBlocks, maskMarkers, type ExcerptBlock } from '@sumikeshi/document';
import { linesOf, markdownRuns, type Line, type TextContext } from './inline.js';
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
const WARNING_KIND = /^(?:warn|danger|caution|alert|error)/i;
const LONGEST_SHORT_CELL = 6;

function block(kind: Partial<Block>): Block {
  const none = undefined;
  return { paragraph: none, listing: none, list: none, table: none, quote: none, rule: none, ...kind };
}

function literalLines(text: string, marking: Marking): Line[] {
  return text.split(/\r\n?|\n/).map((line) => ({ runs: literalRuns(line, marking) }));
}

function viewOf(read: ExcerptBlock, context: TextContext): Block {
  const inside = (blocks: readonly ExcerptBlock[]): Block[] => blocks.map((each) => viewOf(each, context));
  switch (read.kind) {
    case 'heading':
    case 'text':
      return block({ paragraph: { lines: linesOf(read.pieces, context, read.kind === 'heading' ? STRONG : PLAIN) } });
    case 'code':
      return block({ listing: { lines: literalLines(context.restore(read.text), context) } });
    case 'list': {
      const items = read.items.map(({ number, isDone, blocks }) => ({
        sign: [number, isDone !== undefined && (isDone ? '☑' : '☐')].filter(Boolean).join(' '),
        blocks: inside(blocks),
      }));
      return block({ list: { items } });
    }
    case 'table': {
      const [head = [], ...rows] = read.rows.map((row) =>
        row.map(({ pieces, alignment }): Cell => {
          const lines = linesOf(pieces, context);
          const short = lines.every(({ runs }) => textOf(runs).length <= LONGEST_SHORT_CELL);
          return { lines, short, right: alignment === 'right', centre: alignment === 'center' };
        }),
      );
      const hasHead = head.some(({ lines }) => lines.length > 0);
      return block({ table: { head: hasHead ? head : [], rows: rows.map((cells) => ({ cells })) } });
    }
    case 'quote': {
      const runs = markdownRuns(context.restore(read.info.replace(/^\S+\s+/, '')), context, STRONG);
      const label = runs.length === 0 ? undefined : { runs };
      return block({ quote: { label, warns: WARNING_KIND.test(read.info), blocks: inside(read.blocks) } });
    }
    case 'rule':
      return block({ rule: true });
  }
}

/** Markdown as blocks of text, which a page and a terminal each draw in their own way. HTML stays text. */
export function markdownBlocks(source: string, marking: Marking): Block[] {
  const { text, restore } = maskMarkers(source, marking.markers);
  const blocks = excerptBlocks(text)?.map((each) => viewOf(each, { ...marking, restore }));
  return blocks ?? [block({ paragraph: { lines: literalLines(source, marking) } })];
}
