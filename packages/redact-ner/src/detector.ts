import { subtractRanges, type Span } from '@sumikeshi/text';
import { AllowList } from './names/allow-list.js';
import { byStart, joinFindings, trimFindings, type Finding } from './names/finding.js';
import { loadNameFinder, type NameFinder } from './names/name-finder.js';
import { createNumbering } from './names/numbering.js';
import { RepeatFinder } from './names/repeats.js';
import { findUnknownKatakana } from './names/unknown-katakana.js';
import { readPassage, toOriginalSpans, type Passage } from './passage.js';
import { loadTokenizer, type Tokenizer } from './tokenizer/tokenizer.js';
import { splitWords } from './words/words.js';

/** Where `loadNameDetector` looks for its settings and keeps its cache. */
export interface LoadOptions {
  /** The environment. `CCH_NER_DISABLE_TOKENIZER=1` in it turns name detection off. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** A folder in which to keep kuromoji's unpacked dictionary between runs. Without one, nothing is written. */
  readonly cacheDir?: string;
}

/** How to redact one output. Pass the same arrays on each call, and they are compiled once. */
export interface DetectOptions {
  /** Words to leave alone, in any case or width. */
  readonly allow?: readonly string[];
  /** The dictionary's own replacements, which are left alone like the built-in markers. */
  readonly markers?: readonly string[];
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

const NOTHING_ALLOWED: readonly string[] = [];

/** The names in each passage: those found there, and then those found in any of them. */
function findNames(
  passages: readonly Passage[],
  tokenizer: Tokenizer,
  finder: NameFinder,
  allowList: AllowList,
  hideUnknownKatakana: boolean,
): Finding[][] {
  const repeats = new RepeatFinder(finder.isOrdinary);
  const firstPass = passages.map(({ folded, masked }) => {
    const words = splitWords(folded.text, tokenizer, masked);
    const allowed = allowList.find(words);
    const found = trimFindings(words.text, subtractRanges(finder.find(words), allowed));
    for (const finding of found) repeats.learn(words, finding);
    return { words, masked, allowed, found };
  });

  return firstPass.map(({ words, masked, allowed, found }) => {
    const repeated = subtractRanges(finder.sparePublicNames(words, repeats.find(words)), allowed);
    const names = subtractRanges(joinFindings([...found, ...trimFindings(words.text, repeated)]), masked);
    if (!hideUnknownKatakana) return [...names];
    const hidden = [...names, ...masked].sort(byStart);
    return joinFindings([...names, ...findUnknownKatakana(words.text, hidden, allowed)]);
  });
}

/** A detector from its parts. Without a tokenizer it finds only addresses and credentials. */
export function createDetector(parts: { tokenizer: Tokenizer; finder: NameFinder } | string): NameDetector {
  return {
    unavailable: typeof parts === 'string' ? parts : undefined,
    findSpans(texts, { allow = NOTHING_ALLOWED, markers, numbered = false, hideUnknownKatakana = false } = {}) {
      const allowList = AllowList.of(allow);
      const passages = texts.map((text) => readPassage(text, markers, allowList));
      const names =
        typeof parts === 'string'
          ? []
          : findNames(passages, parts.tokenizer, parts.finder, allowList, hideUnknownKatakana);
      const numbering = numbered ? createNumbering(texts) : undefined;

      return passages.map((passage, index) => {
        const spans = (names[index] ?? []).map(({ start, end, type, reason, score }): Span => {
          const marker = numbering?.(passage.folded.text.slice(start, end)) ?? '[Entity]';
          return score === undefined
            ? { start, end, layer: 'ner', type, reason, marker }
            : { start, end, layer: 'ner', type, reason, marker, score };
        });
        return toOriginalSpans(passage, [...spans, ...passage.patterns]);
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
