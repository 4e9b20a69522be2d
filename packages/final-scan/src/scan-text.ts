import { findDictionaryNames } from './dictionary-name.js';
import { locate, type Finding, type Hit, type ScanOptions } from './finding.js';
import { findKatakanaRuns } from './katakana-run.js';
import { findLeftoverTags } from './private-tag.js';

export function applyRules(text: string, options: ScanOptions): Hit[] {
  return [
    ...(options.findMore?.(text) ?? []),
    ...findKatakanaRuns(text, options),
    ...findDictionaryNames(text, options),
    ...findLeftoverTags(text),
  ];
}

/** Scans plain text, in which nothing is chrome. */
export function scanText(text: string, options: ScanOptions = {}): Finding[] {
  return locate(text, applyRules(text, options));
}

/** A key can be a name too, so a path spells out only those that look like a field of a format. */
function stepTo(key: string, options: ScanOptions): string {
  return /^[a-z][a-z0-9_]*$/.test(key) && findDictionaryNames(key, options).length === 0 ? key : '*';
}

/** Scans each string in JSON-like data as plain text. Each finding has the path of its value. */
export function scanData(data: unknown, options: ScanOptions = {}): Finding[] {
  const findings: Finding[] = [];
  const seen = new Set<object>();
  // A stack, since data can be nested more deeply than calls can.
  const pending: [value: unknown, path: string][] = [[data, '']];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [value, path] = next;
    if (typeof value === 'string') {
      for (const finding of locate(value, applyRules(value, options), path || '$')) findings.push(finding);
    } else if (typeof value === 'object' && value !== null && !seen.has(value)) {
      seen.add(value);
      for (const [key, child] of Object.entries(value).reverse()) {
        const step = Array.isArray(value) ? `[${key}]` : `${path === '' ? '' : '.'}${stepTo(key, options)}`;
        pending.push([child, path + step]);
      }
    }
  }
  return findings;
}
