import { fold } from '@sumikeshi/text';
import type { Finding, ScanOptions } from '../src/index.js';

/** Stands in for the dictionary, and is stricter: it finds a name in any case, inside any word. */
export function listing(...names: string[]): ScanOptions {
  const pattern = new RegExp(names.join('|'), 'gi');
  return {
    findNames(text) {
      const folded = fold(text);
      return [...folded.text.matchAll(pattern)].map(({ 0: name, index }) =>
        folded.sourceRange(index, index + name.length),
      );
    },
  };
}

export function placesOf(findings: readonly Finding[]): string[] {
  return findings.map(({ rule, line, column }) => `${rule} ${line}:${column}`);
}
