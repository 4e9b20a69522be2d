import type { Range } from '@sumikeshi/text';
import type { Hit, ScanOptions } from './finding.js';

const REMEDY = 'A listed name is still here. Take it out of the template, or pass the text through `sumikeshi redact`.';

/** The listed names in a text, less those that `isExempt` excuses. */
export function findDictionaryNames(
  text: string,
  { findNames }: ScanOptions,
  isExempt: (range: Range) => boolean = () => false,
): Hit[] {
  return (findNames?.(text) ?? [])
    .filter((range) => !isExempt(range))
    .map(({ start, end }) => ({
      rule: 'dictionary-name',
      offset: start,
      word: text.slice(start, end),
      remedy: REMEDY,
    }));
}
