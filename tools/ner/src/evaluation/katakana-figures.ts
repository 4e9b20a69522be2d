import { isCommonKatakana, type NameDetector } from '@sumikeshi/redact-ner';
import { applySpans, findLongKatakana, fold } from '@sumikeshi/text';
import type { Example } from '../corpus.js';

const PAGE_LINES = 15;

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
    const shown = fold(applySpans(page, spans)).text;
    pages.all++;
    if (!findLongKatakana(shown).every(({ start, end }) => isCommonKatakana(shown.slice(start, end)))) pages.blocked++;
    for (const run of findLongKatakana(page)) {
      words.all++;
      if (spans.some(({ start, end }) => start < run.end && end > run.start)) words.hidden++;
    }
  }
  return {
    blockedPages: (100 * pages.blocked) / Math.max(1, pages.all),
    hiddenWords: (100 * words.hidden) / Math.max(1, words.all),
  };
}
