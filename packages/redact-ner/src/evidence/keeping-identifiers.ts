import type { Span } from '@sumikeshi/text';
import type { Tokenizer } from '../tokenizer/tokenizer.js';
import { splitWords } from '../words/words.js';
import { findMentions, isOnlyOurs, type Setting } from './setting.js';

const CREDENTIALS = ['key', 'secret'];

/** A tool's makers keep its manual under these. A firm's own site is far likelier under .com or .jp. */
const MANUAL = /^(?:www\.|docs\.)?([\w-]+)\.(?:org|dev|io|rs)$/;

function isManualOfDependency(host: string, { home }: Setting): boolean {
  const name = MANUAL.exec(host)?.[1];
  return name !== undefined && home?.hasManualAt(name) === true;
}

/** Why an identifier may stay, if it may. A credential never does. */
export function reasonToKeepIdentifier(
  written: string,
  { type }: Span,
  setting: Setting,
  tokenizer: Tokenizer | undefined,
): string | undefined {
  const isManual = type === 'host' && isManualOfDependency(written, setting);
  if ((setting.claim === undefined && !isManual) || CREDENTIALS.includes(type)) return undefined;
  const mentions = tokenizer && findMentions(splitWords(written, tokenizer), setting);
  if (mentions !== undefined && mentions.foreign.length > 0) return undefined;
  if (isManual && mentions !== undefined) return 'dependency';
  if (isOnlyOurs(written, setting)) return 'only-this-project';
  const isOwnAddress = (type === 'host' || type === 'id') && mentions?.own.some(({ type: of }) => of !== 'person');
  return isOwnAddress ? 'own-name' : undefined;
}
