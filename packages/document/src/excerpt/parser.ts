import type { Env, StateBlock, StateInline, Token } from 'markdown-it';
import { ADDRESS, newParser, type Parser } from '../markdown/parser.js';

/** Past these limits a text is shown as it was written, since parsing it would be slow or would lose its end. */
const LONGEST_TEXT = 100_000;
const DEEPEST_NESTING = 20;
const MOST_TOKENS_PER_CHARACTER = 8;

const LINE_BREAK = /<\/?br ?\/?>/iy;
const CONTAINER_LINE = /^:{3,}\s*([a-z][\w-]*(?:\s.*)?)?$/i;
const DEFINITION = /^ {0,3}\[([^[\]^\n]{1,200})\]: +(\S+)/gm;
const SELF_NAMED_LINK = /\[([^[\]\n]{2,200})\]\[\1\]/g;

const places = new WeakMap<Token, number>();

class TooIntricate extends Error {}

/** `<br>` is the only way to break a line in a cell, so it is the one tag that is read. */
function lineBreak(state: StateInline, silent: boolean): boolean {
  LINE_BREAK.lastIndex = state.pos;
  if (!LINE_BREAK.test(state.src) || LINE_BREAK.lastIndex > state.posMax) return false;
  if (!silent) state.push('hardbreak', 'br', 0);
  state.pos = LINE_BREAK.lastIndex;
  return true;
}

/** Each `:::` line is a token by itself, since an excerpt often has only one end of a container. */
function containerLine(state: StateBlock, line: number, _: number, silent: boolean): boolean {
  const start = state.bMarks[line]! + state.tShift[line]!;
  const match = state.src[start] === ':' && CONTAINER_LINE.exec(state.src.slice(start, state.eMarks[line]).trim());
  if (!match) return false;
  if (silent) return true;
  state.push('container_line', '', 0).info = match[1] ?? '';
  state.line = line + 1;
  return true;
}

function makeParser(): Parser {
  // Indentation and a `---` under a line mean too little in an excerpt, and a link's definition would show as nothing.
  const md = newParser({ html: false }).disable(['code', 'lheading', 'reference', 'autolink', 'text_join']);
  md.inline.ruler.push('line_break', lineBreak);
  md.block.ruler.before('table', 'container_line', containerLine, { alt: ['paragraph', 'blockquote', 'list'] });
  md.block.State = class extends md.block.State {
    override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
      const tooMany = this.tokens.length > (this.src.length + 1) * MOST_TOKENS_PER_CHARACTER;
      if (tooMany || this.level > DEEPEST_NESTING) throw new TooIntricate();
      return super.push(type, tag, nesting);
    }
  };
  // The tokens do not say how a link or a code span was written. Their places let the source be read.
  md.inline.State = class extends md.inline.State {
    override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
      const token = super.push(type, tag, nesting);
      if (type === 'link_open' || type === 'code_inline') places.set(token, this.pos);
      return token;
    }
  };
  return md;
}

/** Where a code span starts in its paragraph, or where a link's label does. */
export function placeOf(token: Token): number {
  return places.get(token)!;
}

let parser: Parser | undefined;

/** An excerpt seldom has the definition of `[name][name]`, but that can only be a link. */
function referencesIn(text: string, md: Parser): Env['references'] {
  const defined = [...text.matchAll(DEFINITION)].filter(([, , address]) => ADDRESS.test(address!));
  return Object.fromEntries(
    [...text.matchAll(SELF_NAMED_LINK), ...defined].map(([, label, href = '']) => [
      md.utils.normalizeReference(label!),
      { href, title: '' },
    ]),
  );
}

/** markdown-it's tokens, or undefined for a text that is too long or too intricate. Its HTML is never used. */
export function parse(text: string, as: 'blocks' | 'line'): Token[] | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  parser ??= makeParser();
  const env = { references: referencesIn(text, parser) };
  try {
    return as === 'blocks' ? parser.parse(text, env) : parser.parseInline(text, env);
  } catch (error) {
    if (error instanceof TooIntricate) return undefined;
    throw error;
  }
}
