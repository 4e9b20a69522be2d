import { inEnglish, type Message } from '@sumikeshi/messages';
import { placesIn, type Range } from '@sumikeshi/text';

/** These block only a page for the client. */
type ClientRule = 'marker' | 'credential' | 'other-project' | 'quotation';

/** One reason to withhold an output. Its fields are safe to show anywhere; only `reveal` gives the word. */
export interface Finding {
  readonly rule: 'katakana-run' | 'dictionary-name' | 'private-tag' | 'limit-exceeded' | ClientRule;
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
  /** What the caller's own rules find in a text. */
  readonly findMore?: (text: string) => readonly Hit[];
}

/** A finding that has no line and column yet. */
export interface Hit {
  readonly rule: Finding['rule'];
  readonly offset: number;
  readonly word: string;
  readonly remedy: Message;
}

/** Gives each hit its line and column, in order. The same thing seen in two readings of a page counts once. */
export function locate(text: string, hits: readonly Hit[], path?: string): Finding[] {
  if (hits.length === 0) return [];
  const placeOf = placesIn(text);
  const seen = new Set<string>();
  return hits
    .toSorted((a, b) => a.offset - b.offset)
    .filter(({ rule, offset }) => !seen.has(`${rule} ${offset}`) && seen.add(`${rule} ${offset}`))
    .map(({ rule, offset, word, remedy }) => {
      return {
        rule,
        ...(path !== undefined && { path }),
        ...placeOf(offset),
        remedy: inEnglish(remedy),
        reveal: () => word,
      };
    });
}
