import { subtractRanges, type Range } from '@sumikeshi/text';
import type { AllowList } from '../allow-list.js';
import type { Tokenizer } from '../tokenizer/tokenizer.js';
import { splitWords } from '../words/words.js';
import { byStart, joinFindings, trimFindings, type Finding } from './finding.js';
import type { NameFinder } from './name-finder.js';
import { RepeatFinder } from './repeats.js';
import { findUnknownKatakana } from './unknown-katakana.js';

/** What finding names takes. The patterns need neither. */
export interface NameParts {
  readonly tokenizer: Tokenizer;
  readonly finder: NameFinder;
}

/** Folded text, and the sorted stretches of it in which no name is looked for. */
interface MaskedText {
  readonly text: string;
  readonly masked: readonly Range[];
}

/** The names in each text: those found there, and then those found in any of them. */
export function findNames(
  texts: readonly MaskedText[],
  { tokenizer, finder }: NameParts,
  allowList: AllowList,
  hideUnknownKatakana: boolean,
): Finding[][] {
  const repeats = new RepeatFinder(finder.isOrdinary);
  const firstPass = texts.map(({ text, masked }) => {
    const words = splitWords(text, tokenizer, masked);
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
