import { groupNamed, THIS_PROJECT, type Member } from '@sumikeshi/group-config';
import { stripPrivate } from '@sumikeshi/memory-search';
import { CLIENT_PAGE, RENDER } from '@sumikeshi/messages';
import { loadPolicy, loadScope, type Policy, type Project, type Scope } from '@sumikeshi/project';
import {
  checkData,
  loadTemplate,
  pageForClient,
  withoutSources,
  type RenderOptions,
  type Template,
} from '@sumikeshi/report';
import { reworded, SumikeshiError, warning, type Span, type Warning } from '@sumikeshi/text';
import { subjectOf, type Subject } from './audit/audit-line.js';
import { scanForClient } from './client/client-scan.js';
import { checkDepth, redactData } from './formats/data.js';
import { readMembers, type Answers } from './layers/layer1.js';
import { loadLayer2, type RedactionCount } from './layers/layer2.js';
import { finalScan, privateTagsIn } from './layers/layer3.js';
import { SOURCES } from './layers/sources.js';
import { withSources } from './output/brief-sources.js';
import type { Cleared } from './output/cleared.js';
import { highlighter } from './output/matches.js';
import { countMarkers, languageOf, makePage, timeZoneOf } from './output/page.js';
import { release, releaseUnredacted } from './output/release.js';

export interface RenderRequest {
  /** A path, or a name in `templates/html/` or among the built-in pages. */
  readonly template: string;
  /** Refuses a path as the template, for a caller that may not name files. */
  readonly templateNamesOnly?: boolean;
  /** Anything that JSON can hold. */
  readonly data: unknown;
  /** By default, Japanese when the data has any. */
  readonly language?: 'ja' | 'en';
  /** Applies Layers 2 and 3. Either kind of group implies it. */
  readonly redact?: boolean;
  /** Makes a page that tells nothing of other projects. It replaces nothing, and is blocked by any trace of one. */
  readonly forClient?: boolean | undefined;
  /** The only dictionary file to use. */
  readonly dictionaryFile?: string;
  /** A group from the groups file: its members' names, dictionaries and notes count too, and an audit line is written. */
  readonly group?: string;
  /** What the audit line hashes. By default, the data's `user_request`, or else the data. */
  readonly query?: string;
  /** Instead of `group`, for a caller that did its own search and has the audit line's facts. */
  readonly audit?: { readonly group: string; readonly members: readonly string[]; readonly queryHash: string };
  /** Stops long indexing of the members' notes. The call then rejects with its reason. */
  readonly signal?: AbortSignal | undefined;
}

export interface RenderOutput {
  readonly html: string;
  /** Undefined when the page is not redacted. */
  readonly redactionCount?: RedactionCount;
  readonly warnings: readonly string[];
}

/** A server takes a query of limited length. */
const LONGEST_QUESTION = 1000;

function askedIn({ query, data }: RenderRequest): string {
  const userRequest = (data as { user_request?: unknown } | null)?.user_request;
  return query ?? (typeof userRequest === 'string' ? userRequest : JSON.stringify(data));
}

function subjectFor(project: Project, policy: Policy, request: RenderRequest): Subject | undefined {
  const { group, audit } = request;
  if (group === undefined) return audit && { ...audit, keyed: false, sealed: policy.audit.sealed };
  if (audit !== undefined) throw SumikeshiError.of('invalid-request', RENDER.groupOrAudit);
  return subjectOf(project, policy, groupNamed(project, group), askedIn(request));
}

/** A server cannot be read whole, so it is asked what the page is about: those are the records that the page may draw on. */
function serverQuery({ source }: Policy, request: RenderRequest): string {
  return SOURCES[source].needsFolders ? '' : stripPrivate(askedIn(request)).slice(0, LONGEST_QUESTION);
}

async function askServer(
  scope: Scope,
  request: RenderRequest,
): Promise<Pick<Answers, 'scope' | 'warnings'> & Partial<Answers>> {
  const { source } = scope.policy;
  if (SOURCES[source].needsFolders || request.group === undefined) return { scope, warnings: [] };
  const query = serverQuery(scope.policy, request);
  return readMembers(scope, { query, source, semantic: false }).catch((error: unknown) => {
    if (!(error instanceof SumikeshiError)) throw error;
    return { scope, texts: [], warnings: [reworded(error, RENDER.namesNotLearnt)] };
  });
}

function missingMembers(members: readonly Member[], { source }: Policy): Warning[] {
  return members
    .filter(({ root, current }) => SOURCES[source].needsFolders && root === undefined && !current)
    .map(({ label, name }) => warning('member-not-found', RENDER.folderNotFound(label), name));
}

/** `data` is as it will be shown, so a saved search is highlighted by what is left of its query. */
function drawingOf(project: Project, { builtIn }: Template, data: unknown, markers?: readonly string[]): RenderOptions {
  const findMatches =
    builtIn === 'search-report' ? highlighter([(data as { query: string }).query], markers) : undefined;
  return { findMatches, timeZone: timeZoneOf(project) };
}

async function renderForClient(
  project: Project,
  given: Template,
  request: RenderRequest,
): Promise<Cleared<RenderOutput>> {
  const { template, data, unknown } = pageForClient(given, request.data);
  const policy = loadPolicy(project);
  const subject = subjectFor(project, policy, request);
  return release(project, subject, async (trail) => {
    const scope = loadScope(project, subject?.members, { policy, dictionaryFile: request.dictionaryFile });
    const page = makePage(template, data, undefined, { timeZone: timeZoneOf(project) });
    const question = { query: serverQuery(policy, request), signal: request.signal };
    const { findings, warnings, nerUnavailable } = await scanForClient(scope, page, question);
    // A key can be a name, so only their number is in the message.
    if (unknown.length > 0)
      warnings.push(warning('unknown-fields', CLIENT_PAGE.unknownFields(unknown.length), unknown.join(', ')));
    warnings.forEach((each) => project.onWarning(each));
    if (nerUnavailable) trail.notes.add('ner_unavailable');
    return { findings, output: { html: page.html, warnings: warnings.map(({ message }) => message) } };
  });
}

/** Turns data into a page. The data is redacted, then templated, and the finished page is scanned. */
export async function render(project: Project, request: RenderRequest): Promise<Cleared<RenderOutput>> {
  const { data, dictionaryFile } = request;
  checkDepth(data);
  const language = request.language ?? languageOf(request.forClient === true ? withoutSources(data) : data);
  const { root, cwd } = project;
  const template = loadTemplate(request.template, { root, cwd, language, namesOnly: request.templateNamesOnly });
  if (request.forClient === true) return renderForClient(project, template, request);
  checkData(template, data);
  const isBrief = template.builtIn === 'plan-brief';
  if (request.redact !== true && request.group === undefined && request.audit === undefined) {
    const shown = isBrief ? withSources(project, data as object) : data;
    return releaseUnredacted({
      html: makePage(template, shown, undefined, drawingOf(project, template, shown)).html,
      warnings: [],
    });
  }

  const policy = loadPolicy(project);
  const subject = subjectFor(project, policy, request);
  return release(project, subject, async (trail) => {
    const sources = await askServer(loadScope(project, subject?.members, { policy, dictionaryFile }), request);
    const { members } = sources.scope;
    const layer2 = await loadLayer2(sources.scope, {
      learns: true,
      texts: sources.texts,
      signal: request.signal,
      isShown: subject !== undefined,
    });
    const missing = request.group === undefined ? [] : missingMembers(members, policy);
    const warnings = [...missing, ...sources.warnings, ...layer2.warnings];
    warnings.forEach((warning) => project.onWarning(warning));
    if (layer2.nerUnavailable) trail.notes.add('ner_unavailable');
    const findOwnSpans = (texts: readonly string[]): Span[][] =>
      layer2.judge(texts.map((text) => ({ text, origin: THIS_PROJECT }))).map(({ spans }) => spans);
    const shown = isBrief ? withSources(project, data as object, subject && { group: subject.group, members }) : data;
    const { data: redacted, count } = redactData(shown, findOwnSpans, template);
    const { markers } = layer2;
    const drawing = { ...drawingOf(project, template, redacted, markers), hiddenEarlier: countMarkers(data, markers) };
    const page = makePage(template, redacted, { layer2, count }, drawing);
    trail.count = count;
    const tags = privateTagsIn(data, layer2.dictionary);
    const residue = finalScan(layer2, { data: redacted, page });
    return {
      findings: tags.length === 0 ? residue : [...tags, ...residue.filter(({ rule }) => rule !== 'private-tag')],
      output: { html: page.html, redactionCount: count, warnings: warnings.map(({ message }) => message) },
    };
  });
}
