import { isCommonKatakana, type NameDetector } from '@sumikeshi/redact-ner';
import { applySpans, fold } from '@sumikeshi/text';
import type { Example } from '../corpus.js';

const PAGE_LINES = 15;
const LONG_RUN = /[ァ-ヶー]{5,}/g;

/** Percentages, with common words allowed. */
export interface KatakanaFigures {
  /** Pages on which the final scan would still find a long run that is not common. */
  readonly blockedPages: number;
  /** Long katakana words of which any part is hidden, for whatever reason. */
  readonly hiddenWords: number;
}

export function measureKatakana(prose: readonly Example[], detector: NameDetector): KatakanaFigures {
  const pages = { all: 0, blocked: 0 };
  const words = { all: 0, hidden: 0 };
  for (let first = 0; first < prose.length; first += PAGE_LINES) {
    const lines = prose.slice(first, first + PAGE_LINES).map(({ text }) => text);
    const page = lines.join('\n');
    const spans = detector.findSpans([page], { hideUnknownKatakana: true })[0]!;
    const shown = fold(applySpans(page, spans)).text.match(LONG_RUN) ?? [];
    pages.all++;
    if (!shown.every(isCommonKatakana)) pages.blocked++;
    for (const { index, 0: run } of page.matchAll(LONG_RUN)) {
      words.all++;
      if (spans.some(({ start, end }) => start < index + run.length && end > index)) words.hidden++;
    }
  }
  return {
    blockedPages: (100 * pages.blocked) / Math.max(1, pages.all),
    hiddenWords: (100 * words.hidden) / Math.max(1, words.all),
  };
}
