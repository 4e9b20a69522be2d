import { isDeepStrictEqual } from 'node:util';
import { SETTING_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import type * as z from 'zod';
import type { ListAddition } from '../add-to-lists.js';
import { parseConfig } from '../parse-config.js';
import { removeFromList } from '../remove-from-list.js';

/** Always in quotes, which no YAML reader takes for a number, a date or `No`. */
export function quotedItems(texts: readonly string[]): ListAddition['items'] {
  return texts.map((text) => ({ flow: JSON.stringify(text) }));
}

/** Takes out the items of a list that are among `gone`. The last goes first, so that the others keep their places. */
export function withoutItems<T>(
  yaml: string,
  path: ListAddition['path'],
  items: readonly T[],
  gone: readonly T[],
): string {
  return items.reduceRight((text, item, at) => (gone.includes(item) ? removeFromList(text, path, at) : text), yaml);
}

/** Gives back an edited file, if it says just what was meant. An anchor can carry one edit into other lists. */
export function checkedEdit<T>(written: string, schema: z.ZodType<T>, expected: T, label: string): string {
  if (isDeepStrictEqual(parseConfig(written, schema, SETTING_FAULTS.afterEdit(label)), expected)) return written;
  throw SumikeshiError.of('invalid-settings', SETTING_FAULTS.sharedList(label));
}
