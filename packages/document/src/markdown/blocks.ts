import type { Range } from '@sumikeshi/text';
import type { Token } from 'markdown-it';
import { newParser, type Parser } from './parser.js';

export interface Heading extends Range {
  readonly kind: 'heading';
  readonly level: number;
  readonly title: string;
}

/** The whole lines of one block. A list's item and a quote are `text`, with their signs, and so are a table's rows. */
export type Block =
  | Heading
  | (Range & { readonly kind: 'text' | 'html' })
  | (Range & { readonly kind: 'code'; readonly isFenced: boolean });

/** Japanese input methods put a full-width space after the marks. */
const FULL_WIDTH_GAP = /\u3000(?<=^ {0,3}#{1,6}.)/gm;
/** A heading in a quote, or after a bullet, is part of what is quoted or listed. */
const AT_MARGIN = /^ {0,3}#/;

type Visit = (token: Token) => void;

/** What the block rules use of a token. The parser's own take a third of its time to make. */
class BlockToken implements Pick<Token, 'type' | 'tag' | 'level' | 'map' | 'content'> {
  readonly type: string;
  readonly tag: string;
  readonly level: number;
  map: Token['map'] = null;
  content = '';

  constructor(type: string, tag: string, level: number) {
    this.type = type;
    this.tag = tag;
    this.level = level;
  }
}

function makeParser(): Parser {
  // `tablesIn` has the tables, since these tokens do not say where a cell is.
  const made = newParser({ html: true }).disable(['inline', 'text_join', 'table']);
  // A list of a million lines would otherwise hold five million tokens, and over a gigabyte.
  made.block.State = class extends made.block.State {
    override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
      const finished = this.tokens.pop();
      if (finished !== undefined) (this.env['visit'] as Visit)(finished);
      if (nesting < 0) this.level--;
      const token = new BlockToken(type, tag, this.level) as Token;
      if (nesting > 0) this.level++;
      this.tokens.push(token);
      return token;
    }
  };
  return made;
}

let parser: Parser | undefined;

/** The blocks of a Markdown text, in order. With HTML on, a `#` inside `<pre>` or a comment is no heading. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let [line, offset] = [0, 0];
  let opened: Token | undefined;

  function rangeOf({ map }: Token): Range {
    const [start, end] = map!.map((wanted) => {
      for (; line < wanted; line++) offset = text.indexOf('\n', offset) + 1 || text.length;
      return offset;
    });
    return { start: start!, end: end! };
  }

  function blockOf(opening: Token, content: string): Block {
    const { type, tag, map, level: nesting } = opening;
    const { start, end } = rangeOf(opening);
    // Under a paragraph of several lines, people mean `---` as a rule.
    const isHeading =
      type === 'heading_open' && map![1] - map![0] <= 2 && (nesting === 0 || AT_MARGIN.test(text.slice(start, end)));
    if (isHeading) return { kind: 'heading', start, end, level: Number(tag.slice(1)), title: content.trim() };
    if (tag === 'code') return { kind: 'code', start, end, isFenced: type === 'fence' };
    return { kind: type === 'html_block' ? 'html' : 'text', start, end };
  }

  const visit: Visit = (token) => {
    if (token.type === 'inline') blocks.push(blockOf(opened!, token.content));
    else if (token.tag === 'code' || token.type === 'html_block') blocks.push(blockOf(token, ''));
    opened = token;
  };
  parser ??= makeParser();
  // A lone carriage return would end a line for the parser alone.
  parser.parse(text.replace(FULL_WIDTH_GAP, ' ').replace(/\r(?!\n)/g, ' '), { visit }).forEach(visit);
  return blocks;
}
