import { SCAN_REMEDIES } from '@sumikeshi/messages';
import type { Hit, ScanOptions } from './finding.js';

export function findDictionaryNames(text: string, { findNames }: ScanOptions): Hit[] {
  return (findNames?.(text) ?? []).map(({ start, end }) => {
    return { rule: 'dictionary-name', offset: start, word: text.slice(start, end), remedy: SCAN_REMEDIES.listedName };
  });
}
