import type { Project } from '@sumikeshi/project';
import { findPatterns } from '@sumikeshi/redact-ner';
import { textOf, type Passage } from '../passage.js';
import { ensureSecretKey, type Change, type Lists } from './edit.js';
import { loadKey } from './load.js';
import type { Entry } from './review-file.js';

interface Hiding extends Required<Change> {
  /** Whether a text has one of the secrets that the file will then have. */
  holdsSecret(text: string): boolean;
}

function isSecret({ text, kind }: Entry<'hide'>): boolean {
  return kind === 'secret' || findPatterns(text).some(({ rule }) => rule === 'credential');
}

/**
 * The change that hides these words, and notes where these passages have secrets. No secret is written out, whether as
 * a word, inside one, or in a phrase around one.
 */
export function hidingOf(
  project: Project,
  lists: Lists,
  words: readonly Entry<'hide'>[],
  passages: readonly Passage[],
): Hiding {
  const named = words.filter(isSecret);
  const key = named.length > 0 ? ensureSecretKey(project) : loadKey(project);
  const secrets = named.flatMap(({ text, in: phrases }) =>
    (phrases ?? [text]).map((phrase) => key!.digest(text, phrase)),
  );
  const findSecrets = key?.finder([...lists.secrets, ...secrets]) ?? (() => []);
  const holdsSecret = (text: string): boolean => findSecrets(text).length > 0;
  const tells = ({ text, in: contexts }: Entry<'hide'>): boolean => [text, ...(contexts ?? [])].some(holdsSecret);

  // A word that was written out earlier may only now turn out to be a secret.
  const exposed = secrets.length > 0 ? lists.hide.filter(tells) : [];
  const freeing = secrets.length > 0 ? lists.passages.filter(({ keep }) => keep?.some(holdsSecret)) : [];
  const hide: Entry<'hide'>[] = [];
  for (const word of [...words.filter((each) => !named.includes(each)), ...exposed]) {
    if (holdsSecret(word.text)) secrets.push(key!.digest(word.text));
    else hide.push(tells(word) ? { text: word.text, kind: word.kind } : word);
  }
  const places = passages.map((passage) => ({
    id: passage.id,
    at: findSecrets(textOf(passage)).map(({ start, end }): [number, number] => [start, end]),
  }));
  const add = {
    hide,
    secrets,
    secrets_at: places.filter(({ at }) => at.length > 0),
    passages: freeing.map((entry) => ({ ...entry, keep: entry.keep!.filter((word) => !holdsSecret(word)) })),
  };
  return { add, remove: { hide: exposed, passages: freeing }, holdsSecret };
}
