import { aboutMember, everyMember, folderHere } from '@sumikeshi/group-config';
import { NOTE_FAULTS } from '@sumikeshi/messages';
import { thisProjectIn, type Project, type SourceName } from '@sumikeshi/project';
import { warning, type Warning } from '@sumikeshi/text';
import { detectorOf } from './layers/detector.js';
import { scopeOf } from './layers/layer1.js';
import { SOURCES } from './layers/sources.js';
import { notesToRead } from './review/documents.js';

export interface IndexRequest {
  /** Indexes this group's members too. */
  readonly group?: string | undefined;
  /** Stops the work, which then rejects with its reason. What is done stays saved. */
  readonly signal?: AbortSignal | undefined;
}

/** Counts, and warnings that name a member by its label. A path or a name is only in a warning's `detail`. */
export interface IndexOutcome {
  /** The policy's. A server keeps its own index, so with one, only what tells the names in a folder is indexed. */
  readonly source: SourceName;
  /** How many projects are indexed, and how many files and commit messages they have. */
  readonly projects: number;
  readonly notes: number;
  /** How many could not be read at all. */
  readonly failed: number;
  readonly warnings: readonly Warning[];
}

const NOT_SAVED = warning('index-not-saved', NOTE_FAULTS.indexNotSaved);

/** Does ahead of time the indexing that the next search would. It shows no text, and so is not logged. */
export async function indexNotes(project: Project, { group, signal }: IndexRequest = {}): Promise<IndexOutcome> {
  const scope = scopeOf(project, group);
  const { source } = scope.policy;
  const isSearched = SOURCES[source].needsFolders;
  // Names are studied only for a group's sake, and that takes the tokenizer.
  const filing = everyMember(project).length === 0 ? undefined : (await detectorOf(project)).filing;
  const members =
    isSearched || filing ? [thisProjectIn(scope), ...scope.members.filter(({ current }) => !current)] : [];
  const asked = members.filter((member) => !member.problem && (isSearched || folderHere(project, member)));
  const projects = asked.map((member) => {
    const { name, current } = member;
    return { name, current, root: folderHere(project, member), notes: notesToRead(scope, member) };
  });
  const request = { query: '', projects, indexesAll: isSearched, filing: () => Promise.resolve(filing), signal };
  const reading = await SOURCES.files.open(project).read(request);
  if (filing !== undefined) await Promise.all(projects.map((_, at) => reading.archiveOf(at, filing)));

  const { problems } = reading;
  const refused = members.flatMap((member) => (member.problem ? aboutMember(member, member.problem) : []));
  const failed = problems.filter((problem) => problem.failed).length;
  return {
    source,
    projects: asked.length - failed,
    notes: asked.reduce((sum, _, at) => sum + reading.countOf(at), 0),
    failed: failed + refused.length,
    warnings: [
      ...refused,
      ...(reading.hasUnsavedIndex() ? [NOT_SAVED] : []),
      ...problems.map((problem) => aboutMember(asked[problem.project]!, problem)),
      ...asked.flatMap((member, at) => reading.gapsOf(at).map((gap) => aboutMember(member, gap))),
    ],
  };
}
