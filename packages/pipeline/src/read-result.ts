import { REQUEST_FAULTS, REVIEW_FAULTS } from '@sumikeshi/messages';
import { loadPolicy, SOURCE_NAMES, type Project } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import { askMembers, scopeOf, type Best, type MemberMatch, type Question } from './layers/layer1.js';
import type { RedactionCount } from './layers/layer2.js';
import { scannedResult } from './layers/layer3.js';
import { SOURCES } from './layers/sources.js';
import { throughLayers, type LayersOutcome } from './layers/through-layers.js';
import { captionOf, type Caption } from './output/caption.js';
import type { Cleared } from './output/cleared.js';
import { showFields } from './output/fields.js';
import { pagesOf } from './output/text-pages.js';
import type { ReviewWatch } from './review/on-demand.js';

export interface ReadRequest extends ReviewWatch {
  /** From a search's result. */
  readonly id: string;
  /** The group that was searched. Another member's result cannot be read without it. */
  readonly group?: string;
  /** The whole note, instead of the section and those under it. */
  readonly whole?: boolean;
  /** One page of the text, counted from 1 and small enough for an MCP reply. All of it by default. */
  readonly page?: number;
}

/** A result in full, as `show --format json` prints it. */
export interface ReadReport extends Caption {
  readonly text: string;
  /** Present when there is more. */
  readonly next_page?: number;
  /** Whether it was read through a group, and so whether names are hidden. */
  readonly cross_project: boolean;
  /** The markers that Layer 2 put in all its pages. */
  readonly redaction_count: RedactionCount;
  readonly warnings: readonly string[];
}

export interface ReadOutput extends LayersOutcome {
  readonly report: ReadReport;
}

function questionOf(project: Project, { id: given, whole = false }: ReadRequest): Question {
  const id = given.normalize('NFKC').trim().toLowerCase();
  const source = SOURCE_NAMES.find((name) => SOURCES[name].open(project).issued(id)) ?? 'files';
  return { query: '', source, wanted: { id, whole } };
}

/** The message is the same whoever has the id, so that it tells nothing of a group that was not named. */
function matchIn({ matches: [match], isPartial }: Best): MemberMatch {
  if (match !== undefined) return match;
  if (isPartial) throw SumikeshiError.of('review-failed', REVIEW_FAULTS.resultUnreviewed);
  throw SumikeshiError.of('result-not-found', REQUEST_FAULTS.noResult);
}

function pageOf(text: string, markers: readonly string[], page?: number): Pick<ReadReport, 'text' | 'next_page'> {
  if (page === undefined) return { text };
  let [number, read] = [0, 0];
  for (const each of pagesOf(text, markers)) {
    read += each.length;
    if (++number === page) return { text: each, ...(read < text.length && { next_page: page + 1 }) };
  }
  throw SumikeshiError.of('page-not-found', REQUEST_FAULTS.pastLastPage(number));
}

/** Reads a search's result in full. Through a group, it passes all three layers and is logged, as a search is. */
export async function readResult(project: Project, request: ReadRequest): Promise<Cleared<ReadOutput>> {
  const { group, page, onReviewProgress, signal } = request;
  if (page !== undefined && !(Number.isInteger(page) && page >= 1)) {
    throw SumikeshiError.of('invalid-request', REQUEST_FAULTS.badPage);
  }
  return throughLayers(
    project,
    loadPolicy(project),
    group,
    { ...questionOf(project, request), limit: 1, onReviewProgress, signal },
    (best, warnings, layer2) => {
      const match = matchIn(best);
      const body = {
        text: match.hit.text.trim(),
        origin: match.member,
        passage: match,
        from: match.passages,
        maxLength: Infinity,
        isNote: match.sections !== undefined,
      };
      const { fields, fill } = captionOf(project, match, body);
      const shown = showFields(fields, layer2);
      // All of it is redacted and scanned for any page, since what gives a name or a key away may be on another.
      const all = { ...fill(shown), text: shown.textOf(body) };
      const report = {
        ...all,
        ...pageOf(all.text, layer2?.markers ?? [], page),
        cross_project: layer2 !== undefined,
        redaction_count: shown.count,
        warnings: warnings.map(({ message }) => message),
      };
      return { output: { report }, count: shown.count, scanned: scannedResult(all) };
    },
  );
}

/** A result's real path and line, commit or record, for the person who owns the projects. It is not redacted, so never give it to a model. */
export async function locateResult(project: Project, request: Pick<ReadRequest, 'id' | 'group'>): Promise<string> {
  const scope = scopeOf(project, request.group);
  return matchIn((await askMembers(scope, questionOf(project, request))).best(1)).where!;
}
