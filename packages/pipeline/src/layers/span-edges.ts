// Layer 3 reads what Layer 2 leaves. These keep a span's edges from hiding evidence from it, or making false evidence.
import { isCommonKatakana } from '@sumikeshi/redact-ner';
import {
  findLongKatakana,
  findPrivateTags,
  fold,
  mergeSpans,
  subtractRanges,
  type Range,
  type Span,
} from '@sumikeshi/text';

const KATAKANA = /[\u3099-\u309aァ-ヶーｦ-ﾟ]/;

/**
 * Cuts `<private>` tags out of sorted spans, since a block whose tag was hidden as part of a name would pass the final
 * scan. A name in a tag's attributes is still hidden.
 */
export function sparePrivateTags(text: string, spans: readonly Span[]): Span[] {
  if (spans.length === 0) return [];
  const holes = findPrivateTags(text).flatMap((tag) => subtractRanges<Range>([tag], [tag.attributes]));
  return [...subtractRanges(spans, holes)];
}

/**
 * Widens dictionary spans over the katakana that they cut loose. A client called マイ leaves グレーション of an ordinary
 * word, which is no word at all and would block the output.
 */
export function coverRemainders(text: string, spans: readonly Span[], allow: readonly string[]): Span[] {
  const wouldBlock = (start: number, end: number): boolean => {
    const run = fold(text.slice(start, end)).text;
    return findLongKatakana(run).length > 0 && !isCommonKatakana(run) && !allow.some((word) => run.includes(word));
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
