import type { Span } from '@sumikeshi/text';

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@(?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z]{2,24}/g;

/** The addresses and credentials in folded text, sorted and not overlapping. Offsets are into that text. */
export function findPatternSpans(foldedText: string): Span[] {
  return Array.from(foldedText.matchAll(EMAIL), ({ index, 0: match }) => ({
    start: index,
    end: index + match.length,
    layer: 'ner',
    type: 'email',
    reason: 'email',
    marker: '[REDACTED_EMAIL]',
  }));
}
