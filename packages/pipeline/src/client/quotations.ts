// Texts are compared by their letters and digits alone, so that new spacing, punctuation or Markdown hides no quotation.
import { fold, withoutMarkup, type Folded, type Range } from '@sumikeshi/text';

/** A passage of this many characters can be searched for, and so leads to its source. */
const SHORTEST = 40;
/** A table's rule or a row of padding is long, and quotes nothing. */
const FEWEST_LETTERS = SHORTEST / 2;
const GRAM = 8;
/** Any run that has enough letters holds a whole gram at one of these steps, so the notes need not be read at each letter. */
const STEP = FEWEST_LETTERS - GRAM + 1;
/** A quotation can run on into the next field by chance, for a letter or two. */
const FEWEST_IN_FIELD = 4;

/** A public address cannot be reworded, and a private one is an identifier, which has its own rule. */
const ADDRESS = /https?:\/\/[\w!#-'*-/:;=?@~]+/g;
const withoutAddresses = (text: string): string => text.replace(ADDRESS, (address) => ' '.repeat(address.length));
const asShown = (text: string): Folded => withoutMarkup(fold(text));

const NOT_LETTERS = /[^\p{L}\p{N}]+/gu;
const lettersOf = (folded: string): string => folded.toLowerCase().replace(NOT_LETTERS, '');

/** The letters of some texts in one row. For each, `places` has where it is written, and `owners` in which text. */
interface Letters {
  readonly row: string;
  readonly places: readonly Range[];
  readonly owners: readonly number[];
}

function lettersIn(texts: readonly string[]): Letters {
  const [parts, places, owners]: [string[], Range[], number[]] = [[], [], []];
  for (const [owner, text] of texts.entries()) {
    const folded = asShown(text);
    for (const { 0: character, index } of folded.text.matchAll(/./gsu)) {
      for (const unit of lettersOf(character).split('')) {
        parts.push(unit);
        places.push(folded.sourceRange(index, index + character.length));
        owners.push(owner);
      }
    }
  }
  return { row: parts.join(''), places, owners };
}

function gramsOf(row: string): Map<string, number[]> {
  const grams = new Map<string, number[]>();
  for (let at = 0; at + GRAM <= row.length; at++) {
    const gram = row.slice(at, at + GRAM);
    if (!grams.get(gram)?.push(at)) grams.set(gram, [at]);
  }
  return grams;
}

/** How many characters a run of letters takes as it is written, with the signs at its two ends. */
function writtenLength(texts: readonly string[], { places, owners }: Letters, { start, end }: Range): number {
  const [first, last] = [owners[start]!, owners[end - 1]!];
  const from = owners[start - 1] === first ? places[start - 1]!.end : 0;
  const to = owners[end] === last ? places[end]!.start : undefined;
  const parts = texts
    .slice(first, last + 1)
    .map((text, at) => text.slice(at === 0 ? from : 0, first + at === last ? to : undefined));
  return parts.join(' ').replace(/\s+/g, ' ').length;
}

/** For each text of a page, where it has 40 characters in a row of one of the notes. A run may go on from one text to the next. */
export function findQuotations(given: readonly string[], notes: Iterable<string>): Range[][] {
  const texts = given.map(withoutAddresses);
  const letters = lettersIn(texts);
  const { row, places, owners } = letters;
  const grams = gramsOf(row);
  const isQuoted = new Uint8Array(row.length);
  for (const written of notes) {
    const note = lettersOf(asShown(withoutAddresses(written)).text);
    for (let at = 0; at + GRAM <= note.length; at += STEP) {
      for (const found of grams.get(note.slice(at, at + GRAM)) ?? []) {
        if (isQuoted[found] && isQuoted[found + GRAM - 1]) continue;
        const isSame = (place: number): boolean => row[place] !== undefined && row[place] === note[place + at - found];
        let [start, end] = [found, found + GRAM];
        while (isSame(start - 1)) start--;
        while (isSame(end)) end++;
        if (end - start >= FEWEST_LETTERS && writtenLength(texts, letters, { start, end }) >= SHORTEST)
          isQuoted.fill(1, start, end);
      }
    }
  }

  const quotations = texts.map((): Range[] => []);
  for (let start = isQuoted.indexOf(1), end; start >= 0; start = isQuoted.indexOf(1, end)) {
    const owner = owners[start]!;
    for (end = start; isQuoted[end] && owners[end] === owner;) end++;
    const isWholeField = owners[start - 1] !== owner && owners[end] !== owner;
    if (isWholeField || end - start >= FEWEST_IN_FIELD)
      quotations[owner]!.push({ start: places[start]!.start, end: places[end - 1]!.end });
  }
  return quotations;
}
