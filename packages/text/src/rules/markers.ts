import type { Range } from '../spans.js';

const BUILT_IN = String.raw`\[(?:Entity|(?:Entity|Client|Person|Domain|Project|REDACTED)_[A-Za-z0-9_]+)\]`;
const builtIn = new RegExp(BUILT_IN, 'g');
const wholeBuiltIn = new RegExp(`^${BUILT_IN}$`);
const patterns = new WeakMap<readonly string[], RegExp>();

export function isBuiltInMarker(text: string): boolean {
  return wholeBuiltIn.test(text);
}

function patternFor(custom: readonly string[]): RegExp {
  let pattern = patterns.get(custom);
  if (pattern === undefined) {
    const literals = [...new Set(custom.filter((marker) => marker !== '' && !isBuiltInMarker(marker)))]
      .sort((a, b) => b.length - a.length)
      .map((marker) => marker.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    pattern = new RegExp([BUILT_IN, ...literals].join('|'), 'g');
    patterns.set(custom, pattern);
  }
  return pattern;
}

/**
 * The markers in a text, in order: `[Entity]`, `[Client_A]` and their like, and a dictionary's own replacements.
 * Pass the same `custom` array on each call, and its pattern is compiled once.
 */
export function findMarkers(text: string, custom?: readonly string[]): Range[] {
  const pattern = custom === undefined || custom.length === 0 ? builtIn : patternFor(custom);
  const ranges: Range[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    ranges.push({ start: match.index, end: pattern.lastIndex });
  }
  return ranges;
}
