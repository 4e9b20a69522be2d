import { SLOT, type Expansion } from './expand.js';
import { findTags } from './tags.js';

const NAMED: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const IN_TEXT = /[&<>"']/g;
/** After a bare `<`, as in `<{{email}}>`, one of these would open a tag or a comment. */
const AFTER_ANGLE = /^[a-z!?/]|[&<>"']/gi;
const UNQUOTED = /[&<>"'`=\t\n\f\r ]/g;
const ATTRIBUTE_VALUE_OR_SLOT = new RegExp(`=[\t\n\f\r ]*(?:("[^"]*"|'[^']*')|[^\t\n\f\r >]+)|${SLOT}`, 'g');

function escape(value: string, special: RegExp): string {
  return value.replace(special, (character) => NAMED[character] ?? `&#${character.charCodeAt(0)};`);
}

/**
 * Puts each value in its slot, escaped for its place, and `ending` at the end of the body. Spaces are escaped only where
 * they would end an attribute.
 */
export function fillSlots({ markup, values }: Expansion, ending: string): string {
  let next = 0;

  function fillText(text: string): string {
    return text.replaceAll(SLOT, (_, at: number) =>
      escape(values[next++]!, text[at - 1] === '<' ? AFTER_ANGLE : IN_TEXT),
    );
  }

  function fillTag(tag: string): string {
    return tag.replace(ATTRIBUTE_VALUE_OR_SLOT, (part, quoted: string | undefined) => {
      const filled = part.replaceAll(SLOT, () => escape(values[next++]!, quoted === undefined ? UNQUOTED : IN_TEXT));
      // An unquoted attribute with nothing in it would take the next attribute as its value.
      return /^=[\t\n\f\r ]*$/.test(filled) ? '=""' : filled;
    });
  }

  const parts: string[] = [];
  let done = 0;
  const tags = findTags(markup);
  const bodyEnd = tags.findLast(({ name }) => name === '/body');
  for (const tag of tags) {
    const { start, end } = tag;
    parts.push(fillText(markup.slice(done, start)), tag === bodyEnd ? ending : '', fillTag(markup.slice(start, end)));
    done = end;
  }
  parts.push(fillText(markup.slice(done)), bodyEnd === undefined ? ending : '');
  return parts.join('');
}

/** A built-in page has its slots only in text and in quoted attributes, so it need not be parsed, which is slow to start. */
export function fillBuiltInSlots({ markup, values }: Expansion, ending: string): string {
  let next = 0;
  return markup.replace('</body>', `${ending}</body>`).replaceAll(SLOT, () => escape(values[next++]!, IN_TEXT));
}
