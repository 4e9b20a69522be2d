import type { Range } from '@sumikeshi/text';
import { html, Tokenizer, type Token } from 'parse5';

export interface Tag extends Range {
  /** In lower case. */
  readonly name: string;
  readonly closes: boolean;
  /** `<T>`, `<your-token>` and `<time in seconds>` are no elements, and their writer meant them to be read. */
  readonly isHtml: boolean;
  readonly attributes: readonly (Range & { readonly name: string; readonly value: string })[];
}

/** The parser has no id for the elements that it treats like any other. */
const OTHER_ELEMENTS = /^(?:abbr|audio|cite|del|iframe|ins|kbd|mark|picture|q|samp|time|video)$/;

const FLAG = /^(?:open|controls|nowrap|markdown|hidden|alt)$/;

const BARE_TAG = /^<(\/?)([a-z][a-z\d]*)>$/;

const isElement = (name: string): boolean => html.getTagID(name) !== html.TAG_ID.UNKNOWN || OTHER_ELEMENTS.test(name);

/** The tags of some HTML, in order. No tree is built, so a piece of a page will do, and any nesting takes linear time. */
export function tagsIn(source: string, offset = 0): Tag[] {
  const [, slash, bare] = BARE_TAG.exec(source) ?? [];
  // Most are such, and a tokenizer is slow to set up.
  if (bare !== undefined) {
    return [
      {
        start: offset,
        end: offset + source.length,
        name: bare,
        closes: slash === '/',
        isHtml: isElement(bare),
        attributes: [],
      },
    ];
  }
  const tags: Tag[] = [];
  const rangeOf = ({ startOffset, endOffset }: Token.Location): Range => ({
    start: offset + startOffset,
    end: offset + endOffset,
  });
  const add = ({ tagName: name, attrs, location }: Token.TagToken, closes: boolean): void => {
    const isHtml =
      isElement(name) && (attrs.some(({ value }) => value !== '') || attrs.every((each) => FLAG.test(each.name)));
    const attributes = attrs.map((each) => ({ ...each, ...rangeOf(location!.attrs![each.name]!) }));
    tags.push({ ...rangeOf(location!), name, closes, isHtml, attributes });
  };
  const skip = (): void => undefined;
  new Tokenizer(
    { sourceCodeLocationInfo: true },
    {
      onStartTag: (tag) => add(tag, false),
      onEndTag: (tag) => add(tag, true),
      onComment: skip,
      onDoctype: skip,
      onEof: skip,
      onCharacter: skip,
      onNullCharacter: skip,
      onWhitespaceCharacter: skip,
    },
  ).write(source, true);
  return tags;
}
