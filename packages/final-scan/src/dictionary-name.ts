import type { Hit, ScanOptions } from './finding.js';

const REMEDY = 'A listed name is still here. Take it out of the template, or pass the text through `sumikeshi redact`.';

export function findDictionaryNames(text: string, { findNames }: ScanOptions): Hit[] {
  return (findNames?.(text) ?? []).map(({ start, end }) => {
    return { rule: 'dictionary-name', offset: start, word: text.slice(start, end), remedy: REMEDY };
  });
}
