import { fold } from '@sumikeshi/text';
import type { NameParts } from '../names/name-finder.js';
import { KnownNames } from './known-names.js';
import type { Fact } from './name-forms.js';

/** A name from a dictionary. Any type but `person` is taken for a company. */
export interface ListedName {
  readonly name: string;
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

const compiled = new WeakMap<readonly ListedName[], KnownNames>();

export function knownNamesOf(
  names: readonly ListedName[] | undefined,
  parts: NameParts | undefined,
): KnownNames | undefined {
  if (names === undefined || names.length === 0 || parts === undefined) return undefined;
  if (!compiled.has(names)) compiled.set(names, new KnownNames(names.map(toFact), parts.finder.lists, parts.cache));
  return compiled.get(names);
}
