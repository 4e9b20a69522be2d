import { subtractRanges, type Span } from '@sumikeshi/text';
import { byStart, type Finding } from '../names/finding.js';
import { findPatternSpans } from '../patterns/patterns.js';
import { startMatching } from '../thread.js';
import { splitWords, type Words } from '../words/words.js';
import type { FoldedText } from './folded-text.js';
import type { About, Reports } from './options.js';
import type { Setting } from './setting.js';

/** A text, with what the detectors find in it that need no other's findings. */
export interface Reading extends FoldedText {
  readonly reports: Reports;
  /** Each match of each pattern. They may overlap. */
  readonly matches: readonly Span[];
  /** The same, sorted and disjoint. */
  readonly patterns: readonly Span[];
  /** Undefined without the tokenizer. */
  readonly words: Words | undefined;
  /** What the tagger and the cues find, if they were asked. */
  readonly names: readonly Finding[];
}

/** Takes each step for all the texts before the next, so that this thread has work while the other has a job. */
export function readAll(
  texts: readonly FoldedText[],
  { options, parts }: Setting,
  about: About | undefined,
  { findsNames }: { readonly findsNames: boolean },
): Reading[] {
  const amounts = options.amounts || about?.amounts;
  const matching = texts.map(({ folded: { text } }) => startMatching(text, amounts));
  const tokens = texts.map(({ folded }) => parts?.tokenizer.tokenize(folded.text));
  const reports = texts.map(({ written }) => about?.report?.(written) ?? {});
  return texts.map((each, at) => {
    const { text } = each.folded;
    const matches = matching[at]!();
    const patterns = findPatternSpans(text, matches);
    const masked = [...each.foldedMarkers, ...subtractRanges(patterns, each.foldedMarkers)].sort(byStart);
    const words = parts && splitWords(text, parts.tokenizer, masked, tokens[at]);
    const names = words && findsNames ? parts.finder.find(words) : [];
    return { ...each, reports: reports[at]!, matches, patterns, words, names };
  });
}
