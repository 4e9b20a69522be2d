/** UTF-16 offsets; `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A stretch of text to hide. It never holds the text itself, so it is safe to keep and to log. */
export interface Span extends Range {
  readonly layer: 'dict' | 'ner';
  /** What kind of thing it is, such as `client`, `person` or `email`. */
  readonly type: string;
  /** The dictionary's `rule_id`, or the kebab-case name of the detector. */
  readonly reason: string;
  /** What stands in for the text. */
  readonly marker: string;
  /** From 0 to 1, when a statistical detector found it. */
  readonly score?: number;
}

/**
 * Sorts spans and joins those that overlap. A union takes its marker, layer and reason from its first
 * dictionary match, or else from its first span; of two that start together, the longer is first.
 */
export function mergeSpans<T extends Span>(spans: readonly T[]): T[] {
  const merged: T[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (span.end <= span.start) continue;
    const last = merged.at(-1);
    if (last === undefined || span.start >= last.end) {
      merged.push(span);
    } else {
      const winner = last.layer !== 'dict' && span.layer === 'dict' ? span : last;
      if (winner === last && span.end <= last.end) continue;
      merged[merged.length - 1] = { ...winner, start: last.start, end: Math.max(last.end, span.end) };
    }
  }
  return merged;
}

/** Replaces each span with its marker, after merging them. Everything else is returned unchanged. */
export function applySpans(text: string, spans: readonly Span[]): string {
  const parts: string[] = [];
  let position = 0;
  for (const { start, end, marker } of mergeSpans(spans)) {
    parts.push(text.slice(position, start), marker);
    position = end;
  }
  parts.push(text.slice(position));
  return parts.join('');
}

/** What is left of `ranges` outside `holes`. Both are sorted, and neither overlaps itself. */
export function subtractRanges<T extends Range>(ranges: readonly T[], holes: readonly Range[]): readonly T[] {
  if (holes.length === 0) return ranges;
  const left: T[] = [];
  let first = 0;
  for (const range of ranges) {
    while (first < holes.length && holes[first]!.end <= range.start) first++;
    let { start } = range;
    for (let hole = first; hole < holes.length && holes[hole]!.start < range.end; hole++) {
      if (holes[hole]!.start > start) left.push({ ...range, start, end: holes[hole]!.start });
      start = holes[hole]!.end;
    }
    if (start < range.end) left.push(start === range.start ? range : { ...range, start });
  }
  return left;
}
