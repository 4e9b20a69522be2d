import type { Project } from '@sumikeshi/project';
import { findPatterns } from '@sumikeshi/redact-ner';
import type { Range } from '@sumikeshi/text';
import { ensureSecretKey, type Change, type Lists } from './edit.js';
import { loadKey } from './load.js';
import type { Entry } from './review-file.js';

interface Hiding extends Required<Change> {
  /** Finds the secrets that the file will then have. */
  findSecrets(text: string): Range[];
}

function hasCredential(text: string): boolean {
  return findPatterns(text).some(({ rule }) => rule === 'credential');
}

/** The change that hides these words. No secret is written out, whether as a word, inside one, or in a phrase around one. */
export function hidingOf(project: Project, lists: Lists, words: readonly Entry<'hide'>[]): Hiding {
  const named = words.filter(({ text, kind }) => kind === 'secret' || hasCredential(text));
  const key = named.length > 0 ? ensureSecretKey(project) : loadKey(project);
  const secrets = named.map(({ text }) => key!.digest(text));
  const findSecrets = key?.finder([...lists.secrets, ...secrets]) ?? (() => []);
  const holdsSecret = (text: string): boolean => findSecrets(text).length > 0;
  const tells = ({ text, in: contexts }: Entry<'hide'>): boolean => [text, ...(contexts ?? [])].some(holdsSecret);

  // A word that was written out earlier may only now turn out to be a secret.
  const exposed = secrets.length > 0 ? lists.hide.filter(tells) : [];
  const hide: Entry<'hide'>[] = [];
  for (const word of [...words, ...exposed]) {
    if (holdsSecret(word.text)) secrets.push(key!.digest(word.text));
    else hide.push(tells(word) ? { text: word.text, kind: word.kind } : word);
  }
  const freeing = secrets.length > 0 ? lists.passages.filter(({ keep }) => keep?.some(holdsSecret)) : [];
  const passages = freeing.map((entry) => ({ ...entry, keep: entry.keep!.filter((word) => !holdsSecret(word)) }));
  return { add: { hide, secrets, passages }, remove: { hide: exposed, passages: freeing }, findSecrets };
}
