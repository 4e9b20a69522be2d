import MarkdownIt from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';
import { STAND_IN } from '../excerpt/mask.js';

export type Parser = InstanceType<typeof MarkdownIt>;

/** In `[重要](要確認)` and `list[0](x)` the brackets hold words, which must not vanish as an address does. */
export const ADDRESS = new RegExp(
  `^(?:[a-z]+://|mailto:|[.]{0,2}/|#|${STAND_IN}/)|^[!-~]+/|\\.[a-z]\\w{1,4}(?:[#?]|$)`,
  'i',
);

/** Markdown as notes are written in it. Nothing is ever rendered with it. */
export function newParser({ html }: { readonly html: boolean }): Parser {
  const parser = new MarkdownIt({ html }).use(cjkFriendly);
  parser.normalizeLink = (address) => address;
  parser.validateLink = (address) => ADDRESS.test(address);
  return parser;
}
