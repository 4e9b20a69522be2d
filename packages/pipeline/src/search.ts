import { KINDS, stripPrivate, type Kind } from '@sumikeshi/memory-search';
import { joined, REQUEST_FAULTS, SETTING_FAULTS, type Message } from '@sumikeshi/messages';
import { loadPolicy, SOURCE_NAMES, type Project, type SourceName } from '@sumikeshi/project';
import { applySpans, SumikeshiError } from '@sumikeshi/text';
import * as z from 'zod';
import type { Layer2 } from './layers/layer2.js';
import { scannedResult } from './layers/layer3.js';
import { throughLayers, type LayersOutcome } from './layers/through-layers.js';
import type { Cleared } from './output/cleared.js';
import { highlighter } from './output/matches.js';
import { searchPage, withoutWarnings } from './output/page.js';
import { buildReport, type SearchReport } from './output/search-report.js';
import { resultLines, textOfLines, type ResultLines } from './output/terminal.js';
import type { ReviewWatch } from './review/on-demand.js';

export interface SearchRequest extends ReviewWatch {
  /** `"…"` is a phrase, and `-word` leaves out what has that word. */
  readonly query: string;
  /** Other wordings of the query, which are ranked together with it. They are neither shown nor hashed. */
  readonly also?: readonly string[];
  /** Only what is dated on or after this day, as YYYY-MM-DD. What has no date is left out. */
  readonly since?: string;
  /** Only what is dated on or before this day. */
  readonly until?: string;
  /** Only results of this kind. */
  readonly kind?: Kind;
  /** Only the results of the member with this label, such as `[Project_A]`, or `.` for this project. */
  readonly from?: string;
  /** The group to search. Without one, only the current project is searched, and nothing is redacted or logged. */
  readonly group?: string;
  /** From 1 to 100; 5 by default. */
  readonly limit?: number;
  /** The policy's source by default. */
  readonly source?: SourceName;
  /** Also keeps what harness-mem finds by meaning alone. */
  readonly semantic?: boolean;
  /** Also makes the `search-report` page. */
  readonly html?: boolean;
  /** The page's language. By default, Japanese when the results have any. */
  readonly language?: 'ja' | 'en';
  /** Also lays each result out for a terminal, with this many columns for its snippet. */
  readonly columns?: number;
}

export interface SearchOutput extends LayersOutcome {
  readonly report: SearchReport;
  readonly html?: string;
  /** With `columns`, one for each result. */
  readonly lines?: readonly ResultLines[];
}

const MOST_RESULTS = 100;
const DEFAULT_LIMIT = 5;

function faultIn({
  query,
  also = [],
  limit = DEFAULT_LIMIT,
  source,
  since,
  until,
  kind,
  from = '',
  columns = 1,
}: SearchRequest): Message | undefined {
  if (query.trim() === '') return REQUEST_FAULTS.emptyQuery;
  if (!z.array(z.string()).safeParse(also).success) return REQUEST_FAULTS.badAlso;
  if (!Number.isInteger(limit) || limit < 1 || limit > MOST_RESULTS) {
    return REQUEST_FAULTS.limitOutOfRange(MOST_RESULTS);
  }
  if (kind !== undefined && !KINDS.includes(kind)) return REQUEST_FAULTS.badKind(KINDS.join(', '));
  if (typeof from !== 'string') return REQUEST_FAULTS.badFrom;
  if (!(columns >= 1)) return REQUEST_FAULTS.badColumns;
  if (source !== undefined && !SOURCE_NAMES.includes(source))
    return REQUEST_FAULTS.badSource(joined(SOURCE_NAMES, SETTING_FAULTS.or));
  if ([since, until].some((day) => day !== undefined && !z.iso.date().safeParse(day).success)) {
    return REQUEST_FAULTS.badDates;
  }
  return since !== undefined && until !== undefined && since > until ? REQUEST_FAULTS.datesReversed : undefined;
}

/** The other wordings are not shown, but what is highlighted for them is. They get no benefit of being this project's. */
function redactedWordings(also: readonly string[], layer2?: Layer2): string[] {
  const texts = also.map((wording) => stripPrivate(wording));
  const spans = layer2?.findSpans(texts) ?? [];
  return texts.map((text, at) => applySpans(text, spans[at] ?? []));
}

/** Searches past decisions. A group's search passes all three layers and is logged; if blocked, it is a `BlockedError`. */
export async function search(project: Project, request: SearchRequest): Promise<Cleared<SearchOutput>> {
  const fault = faultIn(request);
  if (fault !== undefined) throw SumikeshiError.of('invalid-request', fault);
  const { query, also, since, until, kind, from, semantic, onReviewProgress, signal } = request;
  const { html, language, columns, group, limit = DEFAULT_LIMIT } = request;
  const policy = loadPolicy(project);
  const source = request.source ?? policy.source;
  const question = { query, also, since, until, kind, from, semantic, limit, onReviewProgress, signal, source };
  return throughLayers(project, policy, group, question, (best, warnings, layer2) => {
    const report = buildReport(project, question, best, warnings, layer2);
    const markers = layer2?.markers;
    const isDrawn = html === true || columns !== undefined;
    const findMatches = isDrawn
      ? highlighter([report.query, ...redactedWordings(also ?? [], layer2)], markers)
      : undefined;
    const page = html ? searchPage(project, report, { language, findMatches, warnings }, layer2) : undefined;
    const lines =
      columns === undefined
        ? undefined
        : report.results.map((result) => resultLines(result, columns, { markers, findMatches }));
    const results = report.results.map(scannedResult);
    const drawn = report.results.map(({ current }, at) => ({ current, text: textOfLines(lines?.[at]!.snippet ?? []) }));
    // Warnings are our own fixed words.
    const data = { query: report.query, results: results.map((result) => result.data) };
    const scanned = {
      data,
      fromOthers: { results: results.map(({ fromOthers }) => fromOthers) },
      drawn,
      page: page && withoutWarnings(page),
    };
    return { output: { report, html: page?.html, ...(lines && { lines }) }, count: report.redaction_count, scanned };
  });
}
