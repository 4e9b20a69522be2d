// Layer 3 reads what Layer 2 leaves. These keep a span's edges from hiding evidence from it, or making false evidence.
import { isCommonKatakana } from '@sumikeshi/redact-ner';
import { fold, mergeSpans, subtractRanges, type Span } from '@sumikeshi/text';

const PRIVATE_TAG = /<\/?private\b>?/gi;
const KATAKANA = /[\u3099-\u309aァ-ヶーｦ-ﾟ]/;
const LONG_RUN = 5;

/** Cuts `<private>` tags out of spans. A block whose tag was hidden as part of a name would pass the final scan. */
export function sparePrivateTags(text: string, spans: readonly Span[]): readonly Span[] {
  if (!/private/i.test(text)) return spans;
  const folded = fold(text);
  const tags = [...folded.text.matchAll(PRIVATE_TAG)].map(({ 0: tag, index }) =>
    folded.sourceRange(index, index + tag.length),
  );
  return subtractRanges(spans, tags);
}

/**
 * Widens dictionary spans over the katakana that they cut loose. A client called マイ leaves グレーション of an ordinary
 * word, which is no word at all and would block the output.
 */
export function coverRemainders(text: string, spans: readonly Span[], allow: readonly string[]): Span[] {
  const wouldBlock = (start: number, end: number): boolean => {
    const run = end - start < LONG_RUN ? '' : fold(text.slice(start, end)).text;
    return run.length >= LONG_RUN && !isCommonKatakana(run) && !allow.some((word) => run.includes(word));
  };
  const widened = spans.map((span, at) => {
    if (span.layer !== 'dict') return span;
    let { start, end } = span;
    while (start > (spans[at - 1]?.end ?? 0) && KATAKANA.test(text[start - 1]!)) start--;
    while (end < (spans[at + 1]?.start ?? text.length) && KATAKANA.test(text[end]!)) end++;
    return {
      ...span,
      start: wouldBlock(start, span.start) ? start : span.start,
      end: wouldBlock(span.end, end) ? end : span.end,
    };
  });
  return mergeSpans(widened);
}
