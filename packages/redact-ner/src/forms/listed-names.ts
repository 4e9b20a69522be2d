import { fold, isShortList } from '@sumikeshi/text';
import type { NameParts } from '../names/name-finder.js';
import { KnownNames } from './known-names.js';
import { formsOf, type Fact } from './name-forms.js';
import { savedFormsOf } from './saved-forms.js';

/** A name from a dictionary. Any type but `person` is taken for a company. */
export interface ListedName {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly type: string;
}

function toFact({ name, type }: ListedName): Fact {
  return {
    name: fold(name).text.trim(),
    type: type === 'person' ? type : 'company',
    reason: 'listed-name',
    isListed: true,
  };
}

function compile(listed: readonly ListedName[], { finder: { lists }, cache }: NameParts): KnownNames {
  const names: ListedName[] = [];
  for (const { name, aliases, type } of listed) {
    names.push({ name, type });
    aliases?.forEach((alias) => names.push({ name: alias, type }));
  }
  const isSaved = cache !== undefined && !isShortList(names);
  return new KnownNames(
    isSaved ? savedFormsOf(names, (name) => formsOf(toFact(name), lists), cache) : names.map(toFact),
    lists,
  );
}

const compiled = new WeakMap<readonly ListedName[], KnownNames>();

export function knownNamesOf(
  names: readonly ListedName[] | undefined,
  parts: NameParts | undefined,
): KnownNames | undefined {
  if (names === undefined || names.length === 0 || parts === undefined) return undefined;
  if (!compiled.has(names)) compiled.set(names, compile(names, parts));
  return compiled.get(names);
}
