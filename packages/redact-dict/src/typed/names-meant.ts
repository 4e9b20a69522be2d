import { fold, withoutMarkup } from '@sumikeshi/text';
import { namesOf, type DictionaryEntry } from '../entry.js';
import { identityOf } from '../matching/spellings.js';
import { isLegalForm, splitList, splitRemarks, unquoted, withoutNote } from './punctuation.js';
import { withoutTitles } from './titles.js';

type Typed = Pick<DictionaryEntry, 'type' | 'name' | 'aliases'>;

/** Two aliases run together, by a list item that is indented too far or by a full-width space. */
const ALIAS_GAP = / - |(?<=\S{3})\u3000(?=\S{3})/g;
const JAPANESE = /[ぁ-ヿ一-鿿]/;

function isLong(name: string): boolean {
  return [...name].length > 1;
}

/** A name that was pasted from a page or a note can bring its tags or its link along. */
function asRendered(written: string): string {
  return /<\/|\]\(|&#?\w+;/.test(written) ? withoutMarkup(fold(written)).text : written;
}

function readAsMeant(written: string, type: Typed['type'], isAlias: boolean): string[] {
  const whole = withoutNote(asRendered(written));
  const { name, others } = splitRemarks(whole);
  // "Acme, Japan" is one alias, which its writer had to quote.
  const isList = isAlias && JAPANESE.test(name);
  const items = splitList(isList ? name.replace(ALIAS_GAP, ',') : name, { atCommas: isList }).map(unquoted);
  // 林部長 and 林（経理） are how people avoid hiding every 林, so they are not cut down to one character.
  const bare = items.map((item) => withoutTitles(item, type)).filter(isLong);
  return [
    unquoted(whole),
    ...items.filter((item) => name === whole || isLong(item)),
    ...bare,
    ...others.filter(isLong),
  ];
}

/**
 * The names that an entry's writer meant, and that it does not list as they are. Each is inside a name or an alias, along
 * with a comment, quotes, other names, a remark in brackets or a title. A compiled dictionary hides these too.
 */
export function namesMeant(entry: Typed): string[] {
  // A member's folder is not typed as a name.
  if (entry.type === 'project') return [];
  const written = namesOf(entry);
  const meant = written
    .flatMap((text, at) => readAsMeant(text, entry.type, at > 0))
    .filter((name) => !written.includes(name) && /[\p{L}\p{N}]/u.test(name) && !isLegalForm(name));
  if (meant.length === 0) return [];
  const listed = new Set(written.map(identityOf));
  return [...new Set(meant)].filter((name) => !listed.has(identityOf(name)));
}
