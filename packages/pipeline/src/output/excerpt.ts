import { snippetRange } from '@sumikeshi/memory-search';
import { applySpans, findMarkers, type Range, type Span } from '@sumikeshi/text';

/** The part of a text that is shown, and the spans in it. */
export interface Excerpt {
  readonly text: string;
  readonly spans: readonly Span[];
}

/** Markers are longer than most names, and may stretch an excerpt by this much. */
const MOST_GROWTH = 1.5;

export interface CutOptions {
  readonly query?: string;
  readonly also?: readonly string[];
  readonly unsearchable?: readonly Range[];
  /** The only stretch that may be shown. The rest is there for the detectors to see. */
  readonly within?: Range;
  readonly maxLength: number;
  readonly markers: readonly string[];
}

/** One stretch of an excerpt, with … for what is left out. `move` says where ranges of the whole lie in it. */
function sliceOf(
  whole: Excerpt,
  { start, end }: Range,
): Excerpt & { move<R extends Range>(ranges: readonly R[]): R[] } {
  const before = whole.text.slice(0, start).trim() === '' ? '' : '…';
  const after = whole.text.slice(end).trim() === '' ? '' : '…';
  const shift = before.length - start;
  const move = <R extends Range>(ranges: readonly R[]): R[] =>
    ranges
      .filter((range) => range.end > start && range.start < end)
      .map((range) => ({
        ...range,
        start: Math.max(range.start, start) + shift,
        end: Math.min(range.end, end) + shift,
      }));
  return { text: before + whole.text.slice(start, end) + after, spans: move(whole.spans), move };
}

/** Cuts a text whose spans were found in the whole of it, so that no name is cut in half and missed. */
export function cutExcerpt(whole: Excerpt, { within, ...options }: CutOptions): Excerpt {
  const { query = '', also, unsearchable = [], maxLength, markers } = options;
  if (within !== undefined) {
    const part = sliceOf(whole, within);
    return cutExcerpt(part, { ...options, unsearchable: part.move(unsearchable) });
  }
  const keepWhole = [...whole.spans, ...findMarkers(whole.text, markers)];
  for (let length = maxLength; ; length = Math.floor(length / 2)) {
    const fits = whole.text.length <= length;
    const cut = fits
      ? whole
      : sliceOf(whole, snippetRange(whole.text, query, { maxLength: length, keepWhole, unsearchable, also }));
    if (length === 0 || applySpans(cut.text, cut.spans).length <= maxLength * MOST_GROWTH) return cut;
  }
}

/** Closes the gaps that cutting left in `[Entity_N]`, using only numbers that the detector found free. */
export function renumber(shown: readonly Excerpt[], all: readonly Span[]): Excerpt[] {
  const isNumbered = ({ layer, marker }: Span): boolean => layer === 'ner' && marker.startsWith('[Entity_');
  const free = [...new Set(all.filter(isNumbered).map(({ marker }) => marker))].sort(
    (a, b) => a.length - b.length || (a < b ? -1 : 1),
  );
  const given = new Map<string, string>();
  const next = (span: Span): Span => {
    if (!given.has(span.marker)) given.set(span.marker, free[given.size]!);
    return { ...span, marker: given.get(span.marker)! };
  };
  return shown.map(({ text, spans }) => ({ text, spans: spans.map((span) => (isNumbered(span) ? next(span) : span)) }));
}
