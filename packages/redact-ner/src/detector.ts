import type { Span } from '@sumikeshi/text';
import { AllowList } from './allow-list.js';
import { findNames, type NameParts } from './names/find-names.js';
import { byStart } from './names/finding.js';
import { loadNameFinder } from './names/name-finder.js';
import { createNumbering } from './names/numbering.js';
import { readPassage, toOriginalSpans } from './passage.js';
import { patternsIn, type PatternOptions } from './patterns/find-patterns.js';
import { loadTokenizer } from './tokenizer/tokenizer.js';

/** Where `loadNameDetector` looks for its settings and keeps its cache. */
export interface LoadOptions {
  /** The environment. `CCH_NER_DISABLE_TOKENIZER=1` in it turns name detection off. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** A folder in which to keep kuromoji's unpacked dictionary between runs. Without one, nothing is written. */
  readonly cacheDir?: string;
}

/** How to redact one output. Pass the same arrays on each call, and they are compiled once. */
export interface DetectOptions extends PatternOptions {
  /** Write `[Entity_1]`, with the same number for the same name, instead of `[Entity]`. */
  readonly numbered?: boolean;
  /** Also hide each run of five or more katakana that is neither made of common words nor allowed. */
  readonly hideUnknownKatakana?: boolean;
}

/** Finds unlisted names, addresses and credentials. */
export interface NameDetector {
  /** Why names are not being detected, in fixed words that are safe to show. Addresses and credentials still are. */
  readonly unavailable: string | undefined;
  /**
   * The spans to hide in each text, sorted and disjoint. The texts are the parts of one output, so a name found in
   * one is hidden in all.
   */
  findSpans(texts: readonly string[], options?: DetectOptions): Span[][];
}

/** Runs the patterns, then finds names in what they leave. Given only a reason for having no parts, it runs the patterns alone. */
export function createDetector(parts: NameParts | string): NameDetector {
  return {
    unavailable: typeof parts === 'string' ? parts : undefined,
    findSpans(texts, { allow, markers, numbered = false, hideUnknownKatakana = false } = {}) {
      const allowList = AllowList.of(allow);
      const passages = texts.map((text) => readPassage(text, markers));
      const patterns = passages.map((passage) => patternsIn(passage, allowList));
      const rest = passages.map(({ folded, foldedMarkers }, index) => ({
        text: folded.text,
        masked: [...foldedMarkers, ...patterns[index]!].sort(byStart),
      }));
      const names = typeof parts === 'string' ? [] : findNames(rest, parts, allowList, hideUnknownKatakana);
      const numbering = numbered ? createNumbering(texts) : undefined;

      return passages.map((passage, index) => {
        const spans = (names[index] ?? []).map(({ start, end, type, reason, score }): Span => {
          const marker = numbering?.(passage.folded.text.slice(start, end)) ?? '[Entity]';
          return score === undefined
            ? { start, end, layer: 'ner', type, reason, marker }
            : { start, end, layer: 'ner', type, reason, marker, score };
        });
        return toOriginalSpans(passage, [...spans, ...patterns[index]!]);
      });
    },
  };
}

/**
 * Loads the tokenizer and the tagger. Without kuromoji the detector fails open and says so in `unavailable`.
 * It rejects when this package's own data is missing or damaged.
 */
export async function loadNameDetector({ env = {}, cacheDir }: LoadOptions = {}): Promise<NameDetector> {
  if (env['CCH_NER_DISABLE_TOKENIZER'] === '1') return createDetector('disabled by CCH_NER_DISABLE_TOKENIZER');
  const { tokenizer, reason } = await loadTokenizer({ cacheDir });
  return createDetector(tokenizer === undefined ? reason : { tokenizer, finder: loadNameFinder() });
}
