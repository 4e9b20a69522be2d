import { mergeSpans, subtractRanges, type Range, type Span } from '@sumikeshi/text';
import type { Evidence } from '../evidence/evidence.js';
import { joinFindings } from '../names/finding.js';
import { isUnlistedName } from './candidate.js';
import { toItem, type Item } from './item.js';
import type { Decision } from './rules.js';
import type { Subject } from './subject.js';

/** A span, with why it is hidden. */
export interface Ruling extends Span {
  /** The rule that decided. `reason` tells which detector found it. */
  readonly rule: string;
  /** With the option `seenIn`: the project that made the name known, and the note if it was one. */
  readonly seenIn?: { readonly project: Evidence; readonly place: string | undefined };
}

/** What became of one text. */
export interface Verdict {
  /** Sorted and disjoint. */
  readonly spans: Ruling[];
  /** What a detector found, and the rule that kept it, as its `reason`. */
  readonly kept: (Range & { readonly reason: string })[];
  /** With the option `itemised`: each thing that is hidden, before any are joined. */
  readonly items?: Item[];
}

/** Of names that overlap, a sure one gives the reason before a guess does, and then the longest. */
function weightOf({ start, end, kind }: Decision): number {
  return (kind === 'guess' ? 0 : 1) - 1 / (end - start + 1);
}

/** Turns the decisions about a text into spans of the original. `markerFor` is given each hidden name, in order. */
export function toVerdict(text: Subject, decisions: readonly Decision[], markerFor: (name: string) => string): Verdict {
  const { folded, markers, setting } = text;
  const toRuling = (decision: Decision): Ruling => {
    const { start, end, type, reason, score, sure, rule, known, project } = decision;
    return {
      ...folded.sourceRange(start, end),
      layer: 'ner',
      type,
      reason: reason === 'tagger' ? (sure ?? reason) : reason,
      marker: decision.marker ?? markerFor(text.wordOf(decision)),
      rule,
      ...(score !== undefined && { score }),
      ...(setting.options.seenIn && project && { seenIn: { project, place: known?.place } }),
    };
  };
  const hidden = decisions.filter((each) => each.hidden);
  const reported = hidden.flatMap(({ span, rule }) => (span === undefined ? [] : { ...span, rule }));
  // Of two that cover the same text, the earlier rule gives the marker.
  const identifiers = hidden
    .filter((each) => each.span === undefined && !isUnlistedName(each))
    .sort((a, b) => a.rank - b.rank);
  const names = joinFindings(hidden.filter(isUnlistedName), weightOf);
  // A character that folds to several, such as ㈱, can reach into a marker.
  const found = subtractRanges(mergeSpans([...identifiers, ...names].map(toRuling)), markers);
  const spans = reported.length === 0 ? [...found] : mergeSpans([...reported, ...found]);

  const staying = decisions.filter(({ hidden, rule }) => !hidden && rule !== 'marker');
  const kept = joinFindings(staying).map(({ start, end, rule }) => ({
    ...folded.sourceRange(start, end),
    reason: rule,
  }));
  const items = setting.options.itemised ? hidden.map((each) => toItem(each, text)) : undefined;
  return { spans, kept: [...subtractRanges(kept, spans)], ...(items && { items }) };
}
