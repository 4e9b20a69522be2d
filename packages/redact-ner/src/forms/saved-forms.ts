// The forms of a long list of names take a second to work out, so their index is cached in parts, which outlast an edit.
import { firstWhere, installationOf, workInParts, type WorkCache } from '@sumikeshi/text';
import { hashText, mix } from '../tagger/hashing.js';
import { spellingIndex, type FormIndex } from './form-index.js';
import type { Fact, Form } from './name-forms.js';
import { CLUE_LETTERS, soundCluesOfForm } from './sound-clues.js';

const INSTALLATION = installationOf(import.meta.url);
const HASH_BITS = 32;

/** The forms of some names in a row, as plain data. */
interface Part {
  readonly nameCount: number;
  readonly spellings: readonly string[];
  /** For each form, the index of its name. A name's first form is the whole of it. */
  readonly owners: Uint32Array;
  /** For each clue of each form, the clue's hash with its lowest `bits` replaced by the form's number. They are sorted. */
  readonly clues: Uint32Array;
  readonly bits: number;
}

const hashOf = (clue: string): number => mix(hashText(clue), 0);

function partOf(formsByName: readonly Form[][]): Part {
  const forms = formsByName.flat();
  const bits = HASH_BITS - Math.clz32(forms.length);
  const clues = forms.flatMap((form, at) =>
    soundCluesOfForm(form).map((clue) => ((hashOf(clue) >>> bits) << bits) | at),
  );
  return {
    nameCount: formsByName.length,
    spellings: forms.map(({ spelling }) => spelling),
    owners: new Uint32Array(formsByName.flatMap((own, owner) => own.map(() => owner))),
    clues: new Uint32Array(clues).sort(),
    bits,
  };
}

function withClue(parts: readonly Part[], clue: string): number[] {
  const hash = hashOf(clue);
  const numbers: number[] = [];
  let first = 0;
  for (const { clues, bits, owners } of parts) {
    const wanted = hash >>> bits;
    let at = firstWhere(clues.length, (index) => clues[index]! >>> bits >= wanted);
    for (; at < clues.length && clues[at]! >>> bits === wanted; at++)
      numbers.push(first + (clues[at]! & ((1 << bits) - 1)));
    first += owners.length;
  }
  return numbers;
}

/** A name's forms are made again only when one of them is met. */
export function savedFormsOf<Name extends Pick<Fact, 'name' | 'type'>>(
  names: readonly Name[],
  formsOf: (name: Name) => Form[],
  cache: WorkCache,
): FormIndex {
  const parts = workInParts(
    cache,
    `forms ${INSTALLATION}`,
    names,
    ({ name, type }) => [name, type],
    (part) => partOf(part.map(formsOf)),
  );
  const owners = new Uint32Array(parts.reduce((sum, part) => sum + part.owners.length, 0));
  const precedes = (number: number, other: number): boolean => number < other;
  const spellings = spellingIndex((number) => number === 0 || owners[number - 1] !== owners[number], precedes);
  let [formCount, nameCount] = [0, 0];
  for (const part of parts) {
    for (let at = 0; at < part.owners.length; at++) {
      spellings.add(part.spellings[at]!, formCount);
      owners[formCount++] = nameCount + part.owners[at]!;
    }
    nameCount += part.nameCount;
  }
  const forms = new Map<number, Form[]>();
  return {
    formAt(number) {
      const owner = owners[number]!;
      if (!forms.has(owner)) forms.set(owner, formsOf(names[owner]!));
      let first = number;
      while (first > 0 && owners[first - 1] === owner) first--;
      return forms.get(owner)![number - first]!;
    },
    precedes,
    spellings,
    isSpoken: parts.some(({ clues }) => clues.length > 0),
    letters: CLUE_LETTERS.many,
    withClue: (clue) => withClue(parts, clue),
  };
}
