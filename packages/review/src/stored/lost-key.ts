import { textOf, type Passage } from '../passage.js';
import type { Entry } from './review-file.js';
import { keyIdOf, type SecretKey } from './secrets.js';

export function isKeyLost(secrets: readonly string[], key: SecretKey | undefined): boolean {
  return secrets.some((secret) => keyIdOf(secret) !== key?.id);
}

/** With their key gone, the secrets of some passages can still be read from the places where they stood. */
export function recoverSecrets(places: readonly Entry<'secrets_at'>[], passages: readonly Passage[]): Entry<'hide'>[] {
  return passages.flatMap((passage) =>
    places
      .flatMap(({ id, at }) => (id === passage.id ? at : []))
      .map(([start, end]) => ({ text: textOf(passage).slice(start, end), kind: 'secret' as const })),
  );
}
