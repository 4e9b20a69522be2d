import { NAME_FAULTS } from '@sumikeshi/messages';
import { isShortList, mergeSpans, warning, type Span, type Warning, type WorkCache } from '@sumikeshi/text';
import { cached } from './cached.js';
import { compiledNamesOf, indexesOfName, type CompiledNames } from './compiled-names.js';
import type { DictionaryEntry } from './entry.js';
import { joinFiles, markerMaker } from './marker-choice.js';
import { isAnonymous } from './matching/inside-markers.js';
import { jointMatcherOf, matcherOf, type Matcher } from './matching/matcher.js';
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
  /** Gives a function that finds these names and some others in one reading of a text, each as they would be found alone. */
  beside(others: readonly DictionaryEntry[]): (text: string) => [these: Span[], others: Span[]];
  /** Where in `entries` those are that have this as a name or an alias, in any spelling with the same `identityOf`. */
  indexesOf(name: string): number[];
}

/** A comment that YAML did not see as one would be shown wherever the marker is. */
function withPlainMarker(entry: DictionaryEntry): DictionaryEntry {
  const marker = withoutComment(entry.marker) || entry.marker;
  return marker === entry.marker ? entry : { ...entry, marker };
}

type Files = readonly (readonly DictionaryEntry[])[];

/** The markers that a listed name is found in. */
function holdingNames(markers: readonly string[], find: Matcher, files: Files, cache: WorkCache | undefined): string[] {
  const suspects = markers.filter((marker) => !isAnonymous(marker));
  return cached(
    isShortList(suspects) ? undefined : cache,
    'markers',
    () => JSON.stringify(files),
    () => suspects.filter((marker) => find(marker).length > 0),
  );
}

const markersOf = (entries: readonly DictionaryEntry[]): string[] => [...new Set(entries.map(({ marker }) => marker))];

interface Compiled extends Pick<Dictionary, 'entries' | 'markers' | 'warnings'> {
  readonly parts: readonly CompiledNames[];
  readonly find: Matcher;
}

const keysIn = (parts: Compiled['parts']): CompiledNames['keys'][] => parts.map(({ keys }) => keys);

function compile(files: Files, cache: WorkCache | undefined): Compiled {
  const parts = files.flatMap((file) => compiledNamesOf(file, cache));
  const find = matcherOf(keysIn(parts));
  const joined = joinFiles(files.map((file) => file.map(withPlainMarker)));
  const asked = markersOf(joined);
  const unsafe = new Set(holdingNames(asked, find, files, cache));
  const warnings: Warning[] = [];
  let nextMarker: ReturnType<typeof markerMaker> | undefined;
  const withSafeMarker = (entry: DictionaryEntry): DictionaryEntry => {
    if (!unsafe.has(entry.marker)) return entry;
    const marker = (nextMarker ??= markerMaker(asked))(entry.type);
    warnings.push(
      warning('marker-holds-name', NAME_FAULTS.markerHoldsName(marker), `${entry.ruleId}: ${entry.marker}`),
    );
    return { ...entry, marker };
  };
  const entries = unsafe.size === 0 ? joined : joined.map(withSafeMarker);
  return { parts, find, entries, markers: unsafe.size === 0 ? asked : markersOf(entries), warnings };
}

function toSpans(matches: readonly EntryMatch[], entries: readonly DictionaryEntry[]): Span[] {
  return mergeSpans(
    matches.map(({ start, end, entry }): Span => {
      const { type, ruleId, marker } = entries[entry]!;
      return { start, end, layer: 'dict', type, reason: ruleId, marker };
    }),
  );
}

/** Builds one matcher from the entries of any number of files. Of two entries with one name, the earlier wins. */
export function compileDictionary(files: Files, { cache }: { readonly cache?: WorkCache } = {}): Dictionary {
  const { parts, find, entries, markers, warnings } = compile(files, cache);
  return {
    entries,
    markers,
    warnings,
    findSpans: (text) => toSpans(find(text), entries),
    beside(others) {
      const second = compile([others], cache);
      const findBoth = jointMatcherOf([keysIn(parts), keysIn(second.parts)]);
      return (text) => {
        const [these, those] = findBoth(text);
        return [toSpans(these!, entries), toSpans(those!, second.entries)];
      };
    },
    indexesOf: (name) => indexesOfName(parts, name),
  };
}
