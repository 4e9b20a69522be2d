import type { Span } from '@sumikeshi/text';
import type { Tokenizer } from '../tokenizer/tokenizer.js';
import { splitWords } from '../words/words.js';
import { findMentions, isOnlyOurs, type Setting } from './setting.js';

const CREDENTIALS = ['key', 'secret'];

/** Why an identifier may stay in the reader's own text, if it may. A credential never does. */
export function reasonToKeepOwn(
  written: string,
  { type }: Span,
  setting: Setting,
  tokenizer: Tokenizer | undefined,
): string | undefined {
  if (setting.claim === undefined || CREDENTIALS.includes(type)) return undefined;
  const mentions = tokenizer && findMentions(splitWords(written, tokenizer), setting);
  if (mentions !== undefined && mentions.foreign.length > 0) return undefined;
  if (isOnlyOurs(written, setting)) return 'only-this-project';
  const isOwnAddress = (type === 'host' || type === 'id') && mentions?.own.some(({ type: of }) => of !== 'person');
  return isOwnAddress ? 'own-name' : undefined;
}
