import type { Range } from '@sumikeshi/text';
import { blocksOf } from './blocks.js';
import { newParser, type Parser } from './parser.js';

/** A piece of markup within a block. A link or an image has its `target`, from the `]` of its label on. */
export type Inline = Range & {
  /** Where its block starts. */
  readonly block: number;
} & ({ readonly kind: 'escape' | 'code' | 'tag' } | { readonly kind: 'link'; readonly target: Range });

const MAY_HAVE_MARKUP = /[\\`<]|\]\(/;

let parser: Parser | undefined;

/** Steps through one block as the parser does. Its tokens would not say where they are. */
function* inlinesIn(block: string, offset: number): Generator<Inline> {
  parser ??= newParser({ html: true }).disable('autolink');
  const state = new parser.inline.State(block, parser, {}, []);
  const targetEnds = new Map<number, number>();
  while (state.pos < state.posMax) {
    const from = (state.pos = targetEnds.get(state.pos) ?? state.pos);
    if (targetEnds.has(from) || from === state.posMax) continue;
    parser.inline.skipToken(state);
    const [sign, to] = [block[from], state.pos];
    if (to - from < 2) continue;
    const range = { start: offset + from, end: offset + to, block: offset };
    if (sign === '\\' && /[!-/:-@[-`{-~]/.test(block[from + 1]!)) yield { kind: 'escape', ...range };
    else if (sign === '`') yield { kind: 'code', ...range };
    else if (sign === '<') yield { kind: 'tag', ...range };
    else if (sign === '[' || sign === '!') {
      const bracket = from + Number(sign === '!');
      const labelEnd = parser.helpers.parseLinkLabel(state, bracket, false);
      yield { kind: 'link', ...range, target: { start: offset + labelEnd, end: range.end } };
      // A label has markup of its own.
      targetEnds.set(labelEnd, to);
      state.pos = bracket + 1;
    }
  }
}

/** The escapes, code spans, tags and links of a Markdown text, in the order of their starts. Code blocks have none. */
export function* inlinesOf(text: string): Generator<Inline> {
  if (!MAY_HAVE_MARKUP.test(text)) return;
  for (const { kind, start, end } of blocksOf(text)) {
    const block = kind === 'code' ? '' : text.slice(start, end);
    if (MAY_HAVE_MARKUP.test(block)) yield* inlinesIn(block, start);
  }
}
