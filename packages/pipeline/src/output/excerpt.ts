import { snippetRange } from '@sumikeshi/memory-search';
import { applySpans, findMarkers, type Range, type Span } from '@sumikeshi/text';

/** The part of a text that is shown, and the spans in it. */
export interface Excerpt {
  readonly text: string;
  readonly spans: readonly Span[];
}

/** Markers are longer than most names, and may stretch an excerpt by this much. */
const MOST_GROWTH = 1.5;
/** The most of an excerpt that what was decided may take. */
const LEAD_SHARE = 0.6;

export interface CutOptions {
  readonly query?: string;
  readonly also?: readonly string[];
  readonly unsearchable?: readonly Range[];
  /** The only stretch that may be shown. The rest is there for the detectors to see. */
  readonly within?: Range;
  readonly maxLength: number;
  readonly markers: readonly string[];
}

/** A stretch of an excerpt. */
interface Slice extends Excerpt {
  /** Where it lies in the whole. */
  readonly range: Range;
  /** What to add to an offset in the whole to get the same place in this text. */
  readonly shift: number;
}

function moved<R extends Range>(ranges: readonly R[], { start, end }: Range, shift: number): R[] {
  return ranges
    .filter((range) => range.end > start && range.start < end)
    .map((range) => ({ ...range, start: Math.max(range.start, start) + shift, end: Math.min(range.end, end) + shift }));
}

/** One stretch of an excerpt, with `ellipsis` for what is left out. */
export function sliceOf(whole: Excerpt, range: Range, ellipsis = '…'): Slice {
  const { start, end } = range;
  const before = whole.text.slice(0, start).trim() === '' ? '' : ellipsis;
  const after = whole.text.slice(end).trim() === '' ? '' : ellipsis;
  const shift = before.length - start;
  return { text: before + whole.text.slice(start, end) + after, spans: moved(whole.spans, range, shift), range, shift };
}

/** Cuts a text whose spans were found in the whole of it, so that no name is cut in half and missed. */
export function cutExcerpt(whole: Excerpt, { within, ...options }: CutOptions): Omit<Slice, 'shift'> {
  const { query = '', also, unsearchable = [], maxLength, markers } = options;
  if (within !== undefined) {
    const part = sliceOf(whole, within);
    const cut = cutExcerpt(part, { ...options, unsearchable: moved(unsearchable, within, part.shift) });
    const start = Math.max(cut.range.start - part.shift, within.start);
    return { ...cut, range: { start, end: Math.min(cut.range.end - part.shift, within.end) } };
  }
  const keepWhole = [...whole.spans, ...findMarkers(whole.text, markers)];
  for (let length = maxLength; ; length = Math.floor(length / 2)) {
    const cut = sliceOf(whole, snippetRange(whole.text, query, { maxLength: length, keepWhole, unsearchable, also }));
    if (length === 0 || applySpans(cut.text, cut.spans).length <= maxLength * MOST_GROWTH) return cut;
  }
}

function joined(first: Excerpt, between: string, second: Excerpt): Excerpt {
  const shift = first.text.length + between.length;
  const spans = [...first.spans, ...moved(second.spans, { start: 0, end: second.text.length }, shift)];
  return { text: first.text + between + second.text, spans };
}

/** An excerpt that starts with `lead`, and goes on with what best matches the query in the rest of the text. */
export function cutWithLead(whole: Excerpt, lead: Range, options: CutOptions): Excerpt {
  const { maxLength, markers, unsearchable = [] } = options;
  const decided = sliceOf(whole, lead, '');
  const opening = cutExcerpt(decided, { maxLength: maxLength * LEAD_SHARE, markers });
  const before = sliceOf(whole, { start: 0, end: lead.start }, '');
  const after = sliceOf(whole, { start: lead.start + opening.range.end, end: whole.text.length }, '');
  const gap = before.text.trim() === '' || after.text.trim() === '' ? '' : '…\n';
  const rest = joined(before, gap, after);
  if (rest.text.trim() === '') return opening;
  const shift = before.text.length + gap.length + after.shift;
  const cut = cutExcerpt(rest, {
    ...options,
    maxLength: maxLength - opening.text.length,
    unsearchable: [...moved(unsearchable, before.range, 0), ...moved(unsearchable, after.range, shift)],
  });
  const [start, end] = [cut.text.length - cut.text.trimStart().length, cut.text.trimEnd().length];
  return joined(opening, '\n\n', sliceOf(cut, { start, end }, ''));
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
