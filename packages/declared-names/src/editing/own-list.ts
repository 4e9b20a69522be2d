import { addToLists, checkedEdit, parseConfig, quotedItems, withoutItems } from '@sumikeshi/config-file';
import { policyFileSchema } from '@sumikeshi/project';
import { identityOf } from '@sumikeshi/redact-dict';

/** It sets nothing else, so that the home folder's settings still hold. */
export const EMPTY_POLICY = 'schema_version: sumikeshi.v1\n';

const PATH = ['own', 'names'] as const;

/** The text of a policy file with these names in `own.names`, and without the items in `dropped`. */
export function withOwnNames(
  yaml: string,
  names: readonly string[],
  { label, dropped = [] }: { readonly label: string; readonly dropped?: readonly string[] },
): { yaml: string; added: string[] } {
  const file = parseConfig(yaml, policyFileSchema, label);
  const before = file.own?.names ?? [];
  const kept = before.filter((item) => !dropped.includes(item));
  const known = new Set(kept.map(identityOf));
  const added = names.filter((name) => !known.has(identityOf(name)) && known.add(identityOf(name)));
  if (added.length === 0 && kept.length === before.length) return { yaml, added };
  const written = withoutItems(addToLists(yaml, [{ path: PATH, items: quotedItems(added) }]), PATH, before, dropped);
  const expected = { ...file, own: { ...file.own, names: [...kept, ...added] } };
  return { yaml: checkedEdit(written, policyFileSchema, expected, label), added };
}
