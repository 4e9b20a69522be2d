import { fold, withoutMarkup } from '@sumikeshi/text';
import type { Token } from 'markdown-it';
import { STAND_IN } from './mask.js';
import { parse, placeOf } from './parser.js';

type Flag = 'strong' | 'emphasis' | 'struck' | 'code' | 'link' | 'faint';

/** One stretch of emphasis, code or link. Its two signs are hidden or shown together. */
export interface Pair {
  readonly flag: Flag;
  /** Its signs stay, and its text is not styled. */
  asWritten: boolean;
}

/** Text, or one of a pair's signs. A line break is the text `\n`. */
export interface Piece {
  readonly text: string;
  readonly opens?: Pair;
  readonly closes?: Pair;
}

const FLAGS: Readonly<Record<string, Flag>> = { strong: 'strong', em: 'emphasis', s: 'struck' };
const HOST = new RegExp(String.raw`^https?://((?:[\w.-]|${STAND_IN})+)(?=$|[/:?#])`, 'i');
/** A link whose label is its address, and a link's definition. */
const SHOWS_ITS_ADDRESS = /^\[(?:https?:|[^\]]*\]:)/;
const IMAGE_SIGN = '▧ ';
/** The detectors read no link that is longer than this. */
const LONGEST_LINK = 2500;

function paired(flag: Flag, text: string, sign = ''): Piece[] {
  const pair = { flag, asWritten: false };
  return [{ text: sign, opens: pair }, { text }, { text: sign, closes: pair }];
}

/** Whether the detectors have read the link at the start of a text without its brackets. If not, they stay. */
function isReadAsLink(text: string): boolean {
  const [link] = /^\[[^[\]]*\](?:\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\])/.exec(text) ?? [];
  return link !== undefined && !/[[\]]/.test(withoutMarkup(fold(link)).text);
}

/** The parser trims a code span, which could join its text to the words around it. */
function codeOf(token: Token, source: string): string {
  const { content, markup } = token;
  return source.startsWith(`${content}${markup}`, placeOf(token) + markup.length) ? content : ` ${content} `;
}

/** A character reference could spell what a terminal obeys, or a line break. */
function decoded({ content, markup, info }: Token): string {
  return info === 'entity' && /[\p{C}\p{Zl}\p{Zp}\ufffd]/u.test(content) ? markup : content;
}

/** The pieces of one paragraph, cell or title. A link is its label and its host, and an image is its description. */
export function piecesOf({ children, content: source }: Token): Piece[] {
  const open: { readonly pair: Pair; readonly host?: string }[] = [];
  return (children ?? []).flatMap((token): Piece[] => {
    const { type, tag, markup, nesting } = token;
    if (type === 'softbreak' || type === 'hardbreak') return [{ text: '\n' }];
    if (type === 'code_inline') return paired('code', codeOf(token, source), markup);
    if (type === 'image') return paired('faint', ` ${IMAGE_SIGN}${token.content} `);
    if (type === 'link_open') {
      const written = source.slice(placeOf(token) - 1, placeOf(token) + LONGEST_LINK);
      const pair: Pair = { flag: 'link', asWritten: !isReadAsLink(written) };
      const host = HOST.exec(String(token.attrGet('href')))?.[1];
      open.push({ pair, host: SHOWS_ITS_ADDRESS.test(written) ? undefined : host });
      return [{ text: '[', opens: pair }];
    }
    if (nesting === 1) {
      open.push({ pair: { flag: FLAGS[tag]!, asWritten: false } });
      return [{ text: markup, opens: open.at(-1)!.pair }];
    }
    if (nesting === 0) return token.content === '' ? [] : [{ text: decoded(token) }];
    const { pair, host } = open.pop()!;
    const after = host === undefined ? [] : paired('faint', ` (${host})`);
    return [{ text: type === 'link_close' ? ']' : markup, closes: pair }, ...after];
  });
}

/** The pieces of a title or a sentence. Undefined for one that is too long to parse. */
export function excerptLine(text: string): Piece[] | undefined {
  const [inline] = parse(text, 'line') ?? [];
  return inline && piecesOf(inline);
}
