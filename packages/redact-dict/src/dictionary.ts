import { mergeSpans, type Span, type Warning, type WorkCache } from '@sumikeshi/text';
import { cached } from './cached.js';
import type { DictionaryEntry } from './dictionary-file.js';
import { joinFiles, markerMaker } from './marker-choice.js';
import { keysOf, type Keys } from './matching/keys.js';
import { matcherOf } from './matching/matcher.js';
import type { EntryMatch } from './matching/matches.js';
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

type Files = readonly (readonly DictionaryEntry[])[];

/** A dictionary as plain data. */
interface Compiled {
  readonly keys: Keys;
  /** By index, for the entries that do not get the marker that they ask for. */
  readonly markers: ReadonlyMap<number, string>;
  readonly warnings: readonly Warning[];
}

function compile(files: Files): Compiled {
  const joined = joinFiles(files.map((file) => file.map(withPlainMarker)));
  const keys = keysOf(joined);
  const find = matcherOf(keys);
  const nextMarker = markerMaker(joined.map(({ marker }) => marker));
  const warnings: Warning[] = [];
  const given = joined.map((entry) => {
    if (find(entry.marker).length === 0) return entry.marker;
    const marker = nextMarker(entry.type);
    const message = `a replace_with holds a listed name, so ${marker} is used instead`;
    warnings.push({ code: 'marker-holds-name', message, detail: `${entry.ruleId}: ${entry.marker}` });
    return marker;
  });
  const asked = files.flat();
  return {
    keys,
    markers: new Map([...given.entries()].filter(([at, marker]) => marker !== asked[at]!.marker)),
    warnings,
  };
}

/** Builds one matcher from the entries of any number of files. Of two entries with one name, the earlier wins. */
export function compileDictionary(files: Files, { cache }: { readonly cache?: WorkCache } = {}): Dictionary {
  const { keys, markers, warnings } = cached(
    cache,
    'compiled',
    () => JSON.stringify(files),
    () => compile(files),
  );
  const entries = files.flat().map((entry, at) => (markers.has(at) ? { ...entry, marker: markers.get(at)! } : entry));
  const find = matcherOf(keys);

  const toSpan = ({ start, end, entry }: EntryMatch): Span => {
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
