import { outlineOf } from '@sumikeshi/memory-search';
import type { Verdict } from '@sumikeshi/redact-ner';
import { mergeSpans, subtractRanges, type Range } from '@sumikeshi/text';
import type { Text } from './text.js';

/** A note as the passages that a search shows of it, and how to put their verdicts together again. */
export function bySection(
  note: string,
  { origin, from }: Pick<Text, 'origin' | 'from'>,
): { texts: Text[]; join(verdicts: readonly Verdict[]): Verdict } {
  const { sections, sourceRange } = outlineOf(note);
  const parts = sections.flatMap((section) => section.map((part) => ({ ...part, origin, from, passage: section })));
  const placed = <T extends Range>(ranges: readonly T[], at: number): T[] => {
    const { start } = parts[at]!;
    return start === undefined
      ? []
      : ranges.map((each) => ({ ...each, ...sourceRange(start + each.start, start + each.end) }));
  };
  return {
    texts: parts,
    join(verdicts) {
      const spans = mergeSpans(verdicts.flatMap((verdict, at) => placed(verdict.spans, at)));
      const kept = verdicts.flatMap((verdict, at) => placed(verdict.kept, at)).sort((a, b) => a.start - b.start);
      return { spans, kept: [...subtractRanges(kept, spans)] };
    },
  };
}
