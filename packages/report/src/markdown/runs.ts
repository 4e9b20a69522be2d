import { findMarkers, subtractRanges, type Range } from '@sumikeshi/text';

/** Every flag is always there, since a template would look for a missing one in the data around it. */
export const PLAIN = {
  marker: false,
  matched: false,
  code: false,
  strong: false,
  emphasis: false,
  struck: false,
  link: false,
  faint: false,
};

export type Style = Readonly<typeof PLAIN>;

/** A stretch of one line that is drawn in one way. It is still text: the template escapes it. */
export interface Run extends Style {
  readonly text: string;
}

/** What is picked out in a text. */
export interface Marking {
  /** The dictionary's own replacements, which are drawn like the standard markers. */
  readonly markers?: readonly string[];
  /** Where a text has the words that were searched for, in order and without overlaps. */
  readonly findMatches?: (text: string) => readonly Range[];
  /** Called with each marker that is drawn. */
  readonly onMarker?: (marker: string) => void;
}

export function textOf(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join('');
}

/** Cuts runs at the edges of sorted ranges of their joined text, and sets a flag inside those. */
function flagged(runs: readonly Run[], ranges: readonly Range[], flag: keyof Style): Run[] {
  const parts: Run[] = [];
  let [start, next] = [0, 0];
  for (const run of runs) {
    const end = start + run.text.length;
    for (let at = start; at < end;) {
      while (next < ranges.length && ranges[next]!.end <= at) next++;
      const range = ranges[next] ?? { start: end, end };
      const inside = range.start <= at;
      const stop = Math.min(end, inside ? range.end : range.start);
      parts.push({ ...run, text: run.text.slice(at - start, stop - start), [flag]: inside });
      at = stop;
    }
    start = end;
  }
  return parts;
}

/** A line with its markers and its matches picked out. No match reaches into a marker. */
export function marked(runs: readonly Run[], { markers, findMatches, onMarker }: Marking): Run[] {
  const cut = runs.flatMap((run) => flagged([run], findMarkers(run.text, markers), 'marker'));
  for (const { text, marker } of cut) if (marker) onMarker?.(text);
  if (findMatches === undefined) return cut;
  const text = textOf(cut);
  return flagged(cut, subtractRanges(findMatches(text), findMarkers(text, markers)), 'matched');
}

/** A line as it was written, but for its markers and matches. */
export function literalRuns(text: string, marking: Marking): Run[] {
  return marked([{ ...PLAIN, text }], marking);
}
