import { mergeSpans, type Span, type Warning } from '@sumikeshi/text';
import type { DictionaryEntry } from './dictionary-file.js';
import { respectMarkers } from './matching/inside-markers.js';
import { joinFiles, markerMaker } from './marker-choice.js';
import { Matcher } from './matching/matcher.js';
import type { Match } from './matching/matches.js';
import { withoutComment } from './typed/punctuation.js';

/** Layer 2a, ready to run. */
export interface Dictionary {
  /** Every entry of every file, in order, each with the marker that it really gets. */
  readonly entries: readonly DictionaryEntry[];
  /** The distinct markers of those entries. */
  readonly markers: readonly string[];
  readonly warnings: readonly Warning[];
  /** Where the listed names are, in order and not overlapping. A span's `reason` is its entry's `ruleId`. */
  findSpans(text: string): Span[];
}

/** A comment that YAML did not see as one would be shown wherever the marker is. */
function withPlainMarker(entry: DictionaryEntry): DictionaryEntry {
  const marker = withoutComment(entry.marker) || entry.marker;
  return marker === entry.marker ? entry : { ...entry, marker };
}

/** Builds one matcher from the entries of any number of files. Of two entries with one name, the earlier wins. */
export function compileDictionary(files: readonly (readonly DictionaryEntry[])[]): Dictionary {
  const joined = joinFiles(files.map((file) => file.map(withPlainMarker)));
  const matcher = new Matcher(joined);
  const find = (text: string): Match[] => (joined.length === 0 ? [] : respectMarkers(text, matcher.find(text)));

  const nextMarker = markerMaker(joined.map(({ marker }) => marker));
  const warnings: Warning[] = [];
  const entries = joined.map((entry) => {
    if (find(entry.marker).length === 0) return entry;
    const marker = nextMarker(entry.type);
    const message = `a replace_with holds a listed name, so ${marker} is used instead`;
    warnings.push({ code: 'marker-holds-name', message, detail: `${entry.ruleId}: ${entry.marker}` });
    return { ...entry, marker };
  });

  const toSpan = ({ start, end, entry }: Match): Span => {
    const { type, ruleId, marker } = entries[entry]!;
    return { start, end, layer: 'dict', type, reason: ruleId, marker };
  };
  return {
    entries,
    markers: [...new Set(entries.map(({ marker }) => marker))],
    warnings,
    findSpans: (text) => mergeSpans(find(text).map(toSpan)),
  };
}
