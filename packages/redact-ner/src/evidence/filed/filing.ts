import { fold, installationOf, remembering } from '@sumikeshi/text';
import { formsOf, type Fact } from '../../forms/name-forms.js';
import { soundCluesOfForm } from '../../forms/sound-clues.js';
import type { NameParts } from '../../names/name-finder.js';
import { valuesIn } from '../../patterns/known-values.js';
import { findLabelledSpans } from '../../patterns/patterns.js';
import type { WordLists } from '../../vocabulary/word-lists.js';
import type { SureNames } from '../sure-names.js';
import type { Filing } from './archive.js';
import { gramOf, visitGrams } from './grams.js';
import { openingKeysOf } from './openings.js';

type Entry = readonly [key: string, kind: string];

const INSTALLATION = installationOf(import.meta.url);
const MOST_REMEMBERED = 1 << 13;

function entriesOf(kind: string, { clue, leads }: ReturnType<typeof openingKeysOf>, others: string[] = []): Entry[] {
  return [...leads.map((lead): Entry => [lead, '']), ...[clue, ...others].map((key): Entry => [key, kind])];
}

/** Of the forms of one kind, only the first is ever found, so a hundred people called 田中 cost one text to look up. */
function entriesOfFact(fact: Fact, lists: WordLists): Entry[] {
  return formsOf(fact, lists).flatMap((form) => {
    const kind = JSON.stringify([form.spelling, form.isWhole, fact.type, fact.reason]);
    return entriesOf(kind, openingKeysOf('name', form.spelling), soundCluesOfForm(form));
  });
}

/** Files a text under its grams, and under a clue for each way in which one of its names or values could be written. */
export function createFiling(names: (NameParts & { readonly sureIn: SureNames }) | undefined): Filing {
  const entriesFor = remembering(
    (json) => entriesOfFact(JSON.parse(json) as Fact, names!.finder.lists),
    MOST_REMEMBERED,
    (entries) => entries.length + 1,
  );
  return {
    version: `${INSTALLATION} ${names === undefined ? 'without' : 'with'} names`,
    keysOf(written, visitShort) {
      const { text } = fold(written);
      const keys = new Map<string, string>();
      const add = ([key, kind]: Entry): void => {
        const others = keys.get(key) ?? '';
        keys.set(key, others.includes(kind) ? others : others + kind);
      };
      visitGrams(text, visitShort ?? ((...units) => keys.set(gramOf(...units), '')));
      for (const { value, found } of valuesIn(text, findLabelledSpans(text))) {
        entriesOf(JSON.stringify([value, found.type]), openingKeysOf('value', value)).forEach(add);
      }
      if (names === undefined) return keys;
      for (const fact of names.sureIn(text)) entriesFor(JSON.stringify(fact)).forEach(add);
      return keys;
    },
  };
}
