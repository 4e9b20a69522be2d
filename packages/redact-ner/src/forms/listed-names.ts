import { fold, installationOf, type WorkCache } from '@sumikeshi/text';
import type { NameParts } from '../names/name-finder.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { PhraseIndex, type PackedPhrases } from '../words/phrase-index.js';
import { buildClueTable, lookUpClues, type ClueTable } from './clue-table.js';
import { addSpelling, KnownNames } from './known-names.js';
import { formsOf, type Fact, type Form } from './name-forms.js';
import { soundCluesOfForm, soundCluesOfWord } from './sound-clues.js';
import { SpokenForms } from './spoken-forms.js';

/** A name from a dictionary. Any type but `person` is taken for a company. */
export interface ListedName {
  readonly name: string;
  readonly type: string;
}

/** With fewer, working out their forms takes less time than fetching them. */
const LEAST_CACHED = 500;
const INSTALLATION = installationOf(import.meta.url);

function toKnown({ name, type }: ListedName): Fact {
  return { name: fold(name).text.trim(), type: type === 'person' ? type : 'company', reason: 'listed-name' };
}

/** A long list as plain data. Its forms are numbered in order, and are made again only when one is met. */
interface Indexed {
  /** For each form, the index of its name. */
  readonly owners: Uint32Array;
  readonly spellings: PackedPhrases;
  /** The readings of thousands of names are too many to follow, so a word is tried only on those that share a clue. */
  readonly clues: ClueTable;
}

function index(formsByName: readonly Form[][]): Indexed {
  const forms = formsByName.flat();
  const numbers = new Map(forms.map((form, number) => [form, number]));
  const spellings = new PhraseIndex<Form>();
  for (const form of forms) addSpelling(spellings, form);
  return {
    owners: Uint32Array.from(formsByName.flatMap((own, owner) => own.map(() => owner))),
    spellings: spellings.pack((form) => numbers.get(form)!),
    clues: buildClueTable(forms, soundCluesOfForm),
  };
}

function fromCache(names: readonly ListedName[], lists: WordLists, cache: WorkCache): KnownNames {
  const made = new Array<Form[] | undefined>(names.length);
  const formsFor = (owner: number): Form[] => (made[owner] ??= formsOf(toKnown(names[owner]!), lists));
  const { owners, spellings, clues } = cache(`forms ${INSTALLATION}`, JSON.stringify(names), () =>
    index(names.map((_, owner) => formsFor(owner))),
  );
  const formAt = (number: number): Form => {
    let first = number;
    while (first > 0 && owners[first - 1] === owners[number]) first--;
    return formsFor(owners[number]!)[number - first]!;
  };
  return new KnownNames(lists, PhraseIndex.unpack(spellings, formAt), (word) =>
    new SpokenForms(lookUpClues(clues, soundCluesOfWord(word.heard)).map(formAt)).find(word),
  );
}

const compiled = new WeakMap<readonly ListedName[], KnownNames>();

export function knownNamesOf(
  names: readonly ListedName[] | undefined,
  parts: NameParts | undefined,
): KnownNames | undefined {
  if (names === undefined || names.length === 0 || parts === undefined) return undefined;
  if (!compiled.has(names)) {
    const { cache, finder } = parts;
    const isCached = cache !== undefined && names.length >= LEAST_CACHED;
    compiled.set(
      names,
      isCached ? fromCache(names, finder.lists, cache) : KnownNames.of(names.map(toKnown), finder.lists),
    );
  }
  return compiled.get(names);
}
