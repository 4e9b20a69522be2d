import { SCAN_REMEDIES } from '@sumikeshi/messages';
import { findLongKatakana, fold } from '@sumikeshi/text';
import type { Hit, ScanOptions } from './finding.js';

const allowPatterns = new WeakMap<readonly string[], RegExp | undefined>();

function allowPattern(allow: readonly string[]): RegExp | undefined {
  if (!allowPatterns.has(allow)) {
    // A large dictionary brings thousands of markers in plain ASCII, which could be katakana only by an escape.
    const words = allow
      .filter((word) => !/^[\w[\] ]*$/.test(word))
      .map((word) => fold(word).text)
      .filter((word) => /[ァ-ヶー]/.test(word));
    const literals = words
      .sort((a, b) => b.length - a.length)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    allowPatterns.set(allow, literals.length === 0 ? undefined : new RegExp(literals.join('|'), 'g'));
  }
  return allowPatterns.get(allow);
}

/** A long run of katakana: what a foreign or invented name looks like when every other layer missed it. */
export function findKatakanaRuns(text: string, { allow, allowCommonWords, isCommonKatakana }: ScanOptions): Hit[] {
  const folded = fold(text);
  const runs = findLongKatakana(folded.text);
  if (runs.length === 0) return [];
  const allowed = allow === undefined ? undefined : allowPattern(allow);
  const rest = allowed === undefined ? folded.text : folded.text.replace(allowed, (word) => ' '.repeat(word.length));
  const hits: Hit[] = [];
  for (const run of runs) {
    if (allowCommonWords === true && isCommonKatakana?.(folded.text.slice(run.start, run.end)) === true) continue;
    const left = rest.slice(run.start, run.end);
    for (const { start, end } of findLongKatakana(left)) {
      const word = left.slice(start, end);
      const common = isCommonKatakana?.(word) === true;
      if (common && allowCommonWords === true) continue;
      const offset = folded.sourceRange(run.start + start, run.start + start + 1).start;
      hits.push({
        rule: 'katakana-run',
        offset,
        word,
        remedy: common ? SCAN_REMEDIES.commonWord : SCAN_REMEDIES.unknownWord,
      });
    }
  }
  return hits;
}
