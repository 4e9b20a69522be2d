import type { Token } from 'markdown-it';
import { parse } from './parser.js';
import { piecesOf, type Piece } from './pieces.js';

interface Item {
  /** Its own number, since an excerpt may start in the middle of a list. Empty for a bullet. */
  readonly number: string;
  /** Given for a task. */
  readonly isDone: boolean | undefined;
  readonly blocks: readonly ExcerptBlock[];
}

interface Cell {
  readonly pieces: readonly Piece[];
  readonly alignment: string;
}

/** A block as it is to be drawn. A `quote` is also a `:::` container, and its `info` is a kind such as `tip` and any title. */
export type ExcerptBlock =
  | { readonly kind: 'heading' | 'text'; readonly pieces: readonly Piece[] }
  | { readonly kind: 'code'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly Item[] }
  | { readonly kind: 'table'; readonly rows: readonly (readonly Cell[])[] }
  | { readonly kind: 'quote'; readonly info: string; readonly blocks: readonly ExcerptBlock[] }
  | { readonly kind: 'rule' };

const TASK = /^\[([ xX])\](?:\s+|$)/;
const ALERT = /^\[!([a-z]+)\]$/i;
const MOST_OPEN_CONTAINERS = 4;

/** Builds a tree from markdown-it's flat list of tokens. */
function treeOf(tokens: readonly Token[]): ExcerptBlock[] {
  let next = 0;
  let openContainers = 0;
  /** Formatters indent a closing `:::` into the list before it, so it takes effect once that list has ended. */
  let closings = 0;
  const hasMore = (): boolean => (tokens[next]?.nesting ?? -1) !== -1;

  /** The blocks up to the end of the element or the container that is open. */
  function readBlocks(inContainer = false): ExcerptBlock[] {
    const blocks: ExcerptBlock[] = [];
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

  function readInside(): ExcerptBlock[] {
    return readChildren((child) => readBlock(child)).filter((each) => each !== undefined);
  }

  function readPieces(): Piece[] {
    return readChildren(piecesOf).flat();
  }

  /** Takes a task's box or an alert's kind off the start of the paragraph that comes next. */
  function takeLead(pattern: RegExp): string | undefined {
    const first = tokens[next]?.type === 'paragraph_open' && tokens[next + 1]!.children?.[0];
    const match = first && first.type === 'text' && pattern.exec(first.content);
    if (!match) return undefined;
    first.content = first.content.slice(match[0].length);
    return match[1];
  }

  function readBlock({ type, content, info }: Token): ExcerptBlock | undefined {
    switch (type) {
      case 'paragraph_open':
      case 'heading_open':
        return { kind: type === 'heading_open' ? 'heading' : 'text', pieces: readPieces() };
      case 'fence':
        return { kind: 'code', text: content.replace(/\n$/, '') };
      case 'bullet_list_open':
      case 'ordered_list_open':
        return { kind: 'list', items: readChildren(readItem) };
      case 'table_open':
        return { kind: 'table', rows: readChildren(() => readChildren(() => readChildren(readCell))).flat() };
      case 'blockquote_open':
        return { kind: 'quote', info: takeLead(ALERT) ?? '', blocks: readInside() };
      case 'container_line':
        return readContainer(info);
      default:
        return { kind: 'rule' };
    }
  }

  function readItem({ info: number, markup }: Token): Item {
    const task = takeLead(TASK);
    return {
      number: number && number + markup,
      isDone: task === undefined ? task : task !== ' ',
      blocks: readInside(),
    };
  }

  function readCell(token: Token): Cell {
    return { alignment: /\w+$/.exec(String(token.attrGet('style') ?? ''))?.[0] ?? '', pieces: readPieces() };
  }

  function readContainer(info: string): ExcerptBlock | undefined {
    if (info === '') {
      closings = Math.min(closings + 1, openContainers);
      return undefined;
    }
    if (openContainers === MOST_OPEN_CONTAINERS) return { kind: 'quote', info, blocks: [] };
    openContainers++;
    const blocks = readBlocks(true);
    openContainers--;
    closings = Math.max(closings - 1, 0);
    return { kind: 'quote', info, blocks };
  }

  return readBlocks();
}

/** The blocks of a stretch that was cut from a note. HTML stays text. Undefined for one that is too long or too intricate. */
export function excerptBlocks(text: string): ExcerptBlock[] | undefined {
  const tokens = parse(text, 'blocks');
  return tokens && treeOf(tokens);
}
