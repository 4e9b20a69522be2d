import type { Range } from '@sumikeshi/text';
import { Tokenizer, TokenizerMode, type Token } from 'parse5';

export interface Tag extends Range {
  /** In lower case, with a slash before it for an end tag. */
  readonly name: string;
}

/** Elements whose content is not markup. */
const TEXT_MODES = new Map<string, Tokenizer['state']>([
  ['script', TokenizerMode.SCRIPT_DATA],
  ['title', TokenizerMode.RCDATA],
  ['textarea', TokenizerMode.RCDATA],
  ['style', TokenizerMode.RAWTEXT],
  ['iframe', TokenizerMode.RAWTEXT],
  ['xmp', TokenizerMode.RAWTEXT],
]);

/** The tags that a browser would see, so none from a comment, a script or an attribute. No tree is built. */
export function findTags(html: string): Tag[] {
  const tags: Tag[] = [];
  const record = (name: string, { location }: Token.TagToken): void => {
    tags.push({ name, start: location!.startOffset, end: location!.endOffset });
  };
  const skip = (): void => undefined;
  const tokenizer: Tokenizer = new Tokenizer(
    { sourceCodeLocationInfo: true },
    {
      onStartTag(token) {
        record(token.tagName, token);
        if (!token.selfClosing) tokenizer.state = TEXT_MODES.get(token.tagName) ?? tokenizer.state;
      },
      onEndTag: (token) => record(`/${token.tagName}`, token),
      onCharacter: skip,
      onComment: skip,
      onDoctype: skip,
      onEof: skip,
      onNullCharacter: skip,
      onWhitespaceCharacter: skip,
    },
  );
  tokenizer.write(html, true);
  return tags;
}
