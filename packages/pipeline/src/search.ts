import type { Group } from '@sumikeshi/group-config';
import { SumikeshiError, type Warning } from '@sumikeshi/text';
import { subjectOf } from './audit/audit-line.js';
import { loadDictionary } from './dictionary/load-dictionary.js';
import { startLoadingDetector } from './layers/detector.js';
import { askMembers, type Question } from './layers/layer1.js';
import { bothDetectors } from './layers/layer2.js';
import { finalScan } from './layers/layer3.js';
import { SOURCE_NAMES, type SourceName } from './layers/sources.js';
import type { Cleared } from './output/cleared.js';
import { searchPage } from './output/page.js';
import { release, releaseUnredacted } from './output/release.js';
import { buildReport, type SearchReport } from './output/search-report.js';
import { groupNamed } from './project/groups.js';
import { currentMember, loadMembers } from './project/members.js';
import { loadPolicy, type Policy } from './project/policy.js';
import type { Project } from './project/project.js';

export interface SearchRequest {
  readonly query: string;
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
}

export interface SearchOutput {
  readonly report: SearchReport;
  readonly html?: string;
  /** True when the tokenizer was missing, so that unlisted names were not looked for. */
  readonly nerUnavailable: boolean;
  /** The dictionary's own replacements, for `findMarkers`. */
  readonly markers: readonly string[];
}

type Search = SearchRequest & Question & { readonly limit: number };

const MOST_RESULTS = 100;

function searchGroup(project: Project, policy: Policy, group: Group, request: Search): Promise<Cleared<SearchOutput>> {
  return release(project, subjectOf(project, policy, group, request.query), async (trail) => {
    await startLoadingDetector(project);
    const members = loadMembers(project, group.members);

    // Layer 1: each member is asked, and private blocks are removed.
    const answers = await askMembers(project, members, request, () => trail.notes.add('source_error'));

    // Layer 2: the dictionary and the name detector hide what they find, and what they are sure of is no match.
    const listed = loadDictionary(project, { members: answers.members });
    const layer2 = await bothDetectors(project, policy, listed, { sources: answers });
    layer2.warnings.forEach((warning) => project.onWarning(warning));
    if (layer2.nerUnavailable) trail.notes.add('ner_unavailable');
    const report = buildReport(
      project,
      request.query,
      answers.best(request.limit, layer2.screens),
      answers.warnings,
      layer2,
    );
    const page = request.html ? searchPage(project, report, request.language, layer2) : undefined;
    trail.count = report.redaction_count;

    // Layer 3: anything that is still there blocks the output. Warnings are our own fixed words.
    const fromOthers = { results: report.results.map((result) => (result.current ? {} : result)) };
    const findings = finalScan(policy, layer2, { data: { ...report, warnings: [] }, fromOthers, page });
    const { nerUnavailable, dictionary } = layer2;
    return { findings, output: { report, html: page?.html, nerUnavailable, markers: dictionary.markers } };
  });
}

async function searchCurrent(
  project: Project,
  request: Search,
  warnings: readonly Warning[],
): Promise<Cleared<SearchOutput>> {
  warnings.forEach((warning) => project.onWarning(warning));
  const answers = await askMembers(project, [currentMember(project)], request);
  const report = buildReport(project, request.query, answers.best(request.limit), [...warnings, ...answers.warnings]);
  const page = request.html ? searchPage(project, report, request.language) : undefined;
  return releaseUnredacted({ report, html: page?.html, nerUnavailable: false, markers: [] });
}

/** Searches past decisions. A group's search passes all three layers and is logged; if blocked, it is a `BlockedError`. */
export async function search(project: Project, request: SearchRequest): Promise<Cleared<SearchOutput>> {
  const { query, limit = 5, semantic = false } = request;
  if (query.trim() === '') throw SumikeshiError.of('invalid-request', 'the query is empty');
  if (!Number.isInteger(limit) || limit < 1 || limit > MOST_RESULTS) {
    throw SumikeshiError.of('invalid-request', `the limit must be a whole number from 1 to ${MOST_RESULTS}`);
  }
  if (request.source !== undefined && !SOURCE_NAMES.includes(request.source)) {
    throw SumikeshiError.of('invalid-request', `the source must be ${SOURCE_NAMES.join(' or ')}`);
  }
  const policy = loadPolicy(project);
  const full = { ...request, limit, semantic, source: request.source ?? policy.source };
  if (request.group === undefined) return searchCurrent(project, full, []);

  const group = groupNamed(project, request.group);
  if (group.members.length > 0) return searchGroup(project, policy, group, full);
  const message = 'the group has no members, so only the current project was searched';
  return searchCurrent(project, full, [{ code: 'empty-group', message }]);
}
