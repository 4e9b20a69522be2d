import MarkdownIt, { type Token } from 'markdown-it';

/** A heading, and the offsets of the line or two that it takes up. */
export interface Heading {
  readonly level: number;
  readonly title: string;
  readonly start: number;
  readonly end: number;
}

// Only the blocks matter here. With HTML on, a `#` inside `<pre>` or a comment is no heading.
const parser = new MarkdownIt({ html: true }).disable(['inline', 'text_join', 'table']);

// A list of a million lines would otherwise hold five million tokens, and over a gigabyte.
parser.block.State = class extends parser.block.State {
  override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
    const isWanted = type === 'heading_open' || (type === 'inline' && this.tokens.at(-1)?.type === 'heading_open');
    const token = super.push(type, tag, nesting);
    if (!isWanted) this.tokens.pop();
    return token;
  }
};

/** Japanese input methods put a full-width space after the marks. */
const FULL_WIDTH_GAP = /(?<=^ {0,3}#{1,6})\u3000/gm;
/** A heading in a quote, or after a bullet, is part of what is quoted or listed. */
const AT_MARGIN = /^ {0,3}#/;

/** The ATX and setext headings of Markdown whose lines end in LF. */
export function* findHeadings(text: string): Generator<Heading> {
  const tokens = parser.parse(text.replace(FULL_WIDTH_GAP, ' '), {});
  let line = 0;
  let offset = 0;
  const startOf = (wanted: number): number => {
    for (; line < wanted; line++) offset = text.indexOf('\n', offset) + 1 || text.length;
    return offset;
  };
  for (const [index, { type, tag, map, level: nesting }] of tokens.entries()) {
    if (type !== 'heading_open') continue;
    const [first, after] = map!;
    // Under a paragraph of several lines, people mean `---` as a rule.
    if (after - first > 2) continue;
    const [start, end] = [startOf(first), startOf(after)];
    if (nesting > 0 && !AT_MARGIN.test(text.slice(start, end))) continue;
    yield { level: Number(tag.slice(1)), title: tokens[index + 1]!.content.trim(), start, end };
  }
}
