import { isInOrdinaryWord } from '@sumikeshi/declared-names';
import { compileWords, identityOf, wordFinder, type CompiledWords } from '@sumikeshi/redact-dict';
import type { Range, Span } from '@sumikeshi/text';
import { KINDS, type Entry, type ReviewKind } from './review-file.js';

interface WordList {
  readonly words: CompiledWords;
  /** For each word, its place in `KINDS`. */
  readonly kinds: Uint8Array;
}

/** A review's words to hide, as plain data that can be cached. */
export interface HiddenWords {
  readonly everywhere: WordList;
  readonly inContexts: WordList;
  readonly contexts: CompiledWords;
}

/** A word that a review hides. */
export interface ReviewSpan extends Span {
  readonly type: ReviewKind;
  /** It is hidden here only because of the phrase around it. */
  readonly isInContext: boolean;
}

const MARKERS: Partial<Record<ReviewKind, string>> = {
  id: '[REDACTED_ID]',
  secret: '[REDACTED_SECRET]',
  amount: '[REDACTED_AMOUNT]',
};

export function toSpan({ start, end }: Range, type: ReviewKind, isInContext = false): ReviewSpan {
  return { start, end, layer: 'ner', type, reason: 'review', marker: MARKERS[type] ?? '[Entity]', isInContext };
}

function listOf(entries: readonly Entry<'hide'>[]): WordList {
  return {
    words: compileWords(entries.map(({ text }) => text)),
    kinds: Uint8Array.from(entries, ({ kind }) => KINDS.indexOf(kind)),
  };
}

/** The entries that no person has overruled. */
export function inForce(hide: readonly Entry<'hide'>[], keep: readonly string[]): Entry<'hide'>[] {
  const kept = new Set(keep.map(identityOf));
  return hide
    .filter(({ text }) => kept.size === 0 || !kept.has(identityOf(text)))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

export function compileHidden(entries: readonly Entry<'hide'>[]): HiddenWords {
  const contextual = entries.filter((entry) => entry.in?.length);
  return {
    everywhere: listOf(entries.filter((entry) => !entry.in?.length)),
    inContexts: listOf(contextual),
    contexts: compileWords(contextual.flatMap((entry) => entry.in!)),
  };
}

/** Gives a function that finds the words in a text. Its spans may overlap. */
export function hiddenFinder({ everywhere, inContexts, contexts }: HiddenWords): (text: string) => ReviewSpan[] {
  const [findWords, findContexts, findWithin] = [everywhere.words, contexts, inContexts.words].map(wordFinder);
  const inContext = (text: string, { start, end }: Range): ReviewSpan[] =>
    findWithin!(text.slice(start, end)).map((word) =>
      toSpan({ start: start + word.start, end: start + word.end }, KINDS[inContexts.kinds[word.entry]!]!, true),
    );
  return (text) => [
    ...findWords!(text)
      .filter((match) => !isInOrdinaryWord(text, match))
      .map((match) => toSpan(match, KINDS[everywhere.kinds[match.entry]!]!)),
    ...findContexts!(text).flatMap((context) => inContext(text, context)),
  ];
}
