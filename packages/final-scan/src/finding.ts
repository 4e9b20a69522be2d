import type { Range } from '@sumikeshi/text';

/** One reason to withhold an output. Its fields are safe to show anywhere; only `reveal` gives the word. */
export interface Finding {
  readonly rule: 'katakana-run' | 'dictionary-name' | 'private-tag' | 'limit-exceeded';
  /** For a value in data, such as `risks[2].description`. The line and column then count within that value. */
  readonly path?: string;
  readonly line: number;
  readonly column: number;
  readonly remedy: string;
  /** The text that was found, for its owner's eyes only. */
  reveal(): string;
}

/** What the scan needs from the other layers. */
export interface ScanOptions {
  /** Where a text has listed names. Without it, the `dictionary-name` rule finds nothing. */
  readonly findNames?: (text: string) => readonly Range[];
  /** Whether a run of katakana is made of ordinary words. */
  readonly isCommonKatakana?: (run: string) => boolean;
  /** Lets the runs pass that `isCommonKatakana` accepts. */
  readonly allowCommonWords?: boolean;
  /** Words that the katakana rule leaves alone. */
  readonly allow?: readonly string[];
}

/** A finding that has no line and column yet. */
export interface Hit {
  readonly rule: Finding['rule'];
  readonly offset: number;
  readonly word: string;
  readonly remedy: string;
}

/** Gives each hit its line and column, in order. The same thing seen in two readings of a page counts once. */
export function locate(text: string, hits: readonly Hit[], path?: string): Finding[] {
  const findings: Finding[] = [];
  const seen = new Set<string>();
  let line = 1;
  let lineStart = 0;
  let at = 0;
  for (const { rule, offset, word, remedy } of hits.toSorted((a, b) => a.offset - b.offset)) {
    if (seen.has(`${rule} ${offset}`)) continue;
    seen.add(`${rule} ${offset}`);
    for (; at < offset; at++) {
      const endsLine = text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n');
      if (!endsLine) continue;
      line++;
      lineStart = at + 1;
    }
    const column = offset - lineStart + 1;
    findings.push({ rule, ...(path !== undefined && { path }), line, column, remedy, reveal: () => word });
  }
  return findings;
}
