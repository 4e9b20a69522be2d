import { checkoutOf } from '@sumikeshi/config-file';
import { openRepository, type Repository } from '@sumikeshi/git';
import { CHECK_FAULTS } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { SumikeshiError, warning } from '@sumikeshi/text';
import { projectToCheck } from './checked-project.js';
import { Inspector } from './inspector.js';
import { sortPaths } from './project-paths.js';
import { checkChanges, checkRevision, noteChanges } from './sources/history.js';
import { checkMessage } from './sources/message.js';
import { checkRefs, everyRef, pushed, type Push, type Reach } from './sources/refs.js';
import { checkWorkingFiles } from './sources/working-files.js';
import { Tally, type CheckReport } from './tally.js';

/** What to check: the working files, unless one of `staged`, `commits`, `push` and `messageFile` is given. */
export interface CheckRequest {
  /** Only these files and folders, from the working folder. They may be outside the project, if they are in no other. */
  readonly paths?: readonly string[];
  /** What the index adds to the last commit. */
  readonly staged?: boolean;
  /** What each commit of a revision range added, with its message, author and committer. `--all` adds branches and tags. */
  readonly commits?: string;
  /** The commits, branches and tags that a push sends. */
  readonly push?: Push;
  /** A commit message, as git hands it to the commit-msg hook. */
  readonly messageFile?: string;
  readonly onProgress?: (done: number, total: number) => void;
}

/** What `commits` is for every branch and tag, as it is for git. */
const ALL = '--all';

async function reachOf(project: Project, repository: Repository, { commits, push }: CheckRequest): Promise<Reach> {
  if (push !== undefined) return pushed(project, repository, push);
  return commits === ALL ? everyRef(repository) : { refs: [], revisions: await repository.resolveRange(commits!) };
}

/** Looks for other clients in this project: every listed name and the other members of every group, less `own`. */
export async function check(opened: Project, request: CheckRequest = {}): Promise<CheckReport> {
  const project = projectToCheck(opened);
  const { staged = false, commits, push, messageFile, onProgress = () => undefined } = request;
  const sources = [staged || undefined, commits, push, messageFile].filter((each) => each !== undefined).length;
  if (sources > 1) throw SumikeshiError.of('invalid-request', CHECK_FAULTS.oneSource);
  const paths = sortPaths(project, request.paths ?? []);
  if (messageFile !== undefined && request.paths?.length)
    throw SumikeshiError.of('invalid-request', CHECK_FAULTS.messageAlone);
  if (sources > 0 && paths.outside.length > 0) throw SumikeshiError.of('invalid-request', CHECK_FAULTS.outsideCommits);

  // Git starts up while the names are compiled.
  const [repository, inspector] = await Promise.all([
    openRepository(project.root, project),
    Promise.resolve().then(() => new Inspector(project)),
  ]);
  if (inspector.nameCount === 0) project.onWarning(warning('nothing-to-check', CHECK_FAULTS.nothingSought));
  const tally = new Tally(project, inspector, repository);
  if (messageFile !== undefined) {
    await checkMessage(project, messageFile, tally);
  } else if (sources === 0) {
    if (repository === undefined && checkoutOf(project.root) !== undefined)
      project.onWarning(warning('no-git', CHECK_FAULTS.noGit));
    await checkWorkingFiles(project.root, paths, tally, onProgress);
  } else if (repository === undefined) {
    throw SumikeshiError.of('git-failed', CHECK_FAULTS.needsRepository);
  } else if (staged) {
    const staging = [{ changes: await repository.readStaged() }];
    noteChanges(staging, tally);
    await checkChanges(repository, staging, paths.inside, tally, onProgress);
  } else {
    const reach = await reachOf(project, repository, request);
    const revisions = await repository.readRevisions(reach.revisions);
    if (revisions.some(({ isCutOff }) => isCutOff)) project.onWarning(warning('shallow-clone', CHECK_FAULTS.shallow));
    noteChanges(revisions, tally);
    await checkRefs(repository, reach.refs, tally);
    for (const revision of revisions) checkRevision(revision, tally);
    await checkChanges(repository, revisions, paths.inside, tally, onProgress);
  }
  return tally.report();
}
