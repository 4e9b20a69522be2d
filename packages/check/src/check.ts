import { basename, dirname, join, resolve } from 'node:path';
import { checkoutOf } from '@sumikeshi/config-file';
import { openRepository } from '@sumikeshi/git';
import type { Project } from '@sumikeshi/project';
import { pathFrom, realPathOf, SumikeshiError } from '@sumikeshi/text';
import { projectToCheck } from './checked-project.js';
import { Inspector } from './inspector.js';
import { checkChanges, checkRevision, noteChanges } from './sources/history.js';
import { checkMessage } from './sources/message.js';
import { checkWorkingFiles } from './sources/working-files.js';
import { Tally, type CheckReport } from './tally.js';

/** What to check: the working files, unless one of `staged`, `commits` and `messageFile` is given. */
export interface CheckRequest {
  /** Only these files and folders of the project, from the working folder. */
  readonly paths?: readonly string[];
  /** What the index adds to the last commit. */
  readonly staged?: boolean;
  /** What each commit of a revision range added, with its message, author and committer. */
  readonly commits?: string;
  /** A commit message, as git hands it to the commit-msg hook. */
  readonly messageFile?: string;
  readonly onProgress?: (done: number, total: number) => void;
}

const NOTHING_SOUGHT = {
  code: 'nothing-to-check',
  message:
    'no dictionary or group here names another client, so there is nothing to look for. ' +
    'Add names with `sumikeshi dict add NAME --global`. In CI, write the rule files to ~/.claude/rules/ first.',
};
const SHALLOW = {
  code: 'shallow-clone',
  message:
    'this clone is shallow, so older commits were not checked, and its first one is taken to add all of its files',
};
const NO_GIT = { code: 'no-git', message: 'git cannot be run here, so the files that it would ignore are checked too' };

function withinProject({ root, cwd }: Project, asked: string): string {
  const path = resolve(cwd, asked);
  // A link in the project is checked as a link. One outside it may lead in.
  const within = pathFrom(root, join(realPathOf(dirname(path)), basename(path))) ?? pathFrom(root, realPathOf(path));
  if (within !== undefined) return within;
  throw SumikeshiError.of(
    'invalid-request',
    'a path to check is outside this project. Run check in its own project.',
    asked,
  );
}

/** Looks for other clients in this project: every listed name and the other members of every group, less `own`. */
export async function check(opened: Project, request: CheckRequest = {}): Promise<CheckReport> {
  const project = projectToCheck(opened);
  const { staged = false, commits, messageFile, onProgress = () => undefined } = request;
  if ([staged, commits !== undefined, messageFile !== undefined].filter(Boolean).length > 1)
    throw SumikeshiError.of('invalid-request', 'check only one of the staged changes, commits and a message');
  const paths = (request.paths ?? []).map((path) => withinProject(project, path));
  if (messageFile !== undefined && paths.length > 0)
    throw SumikeshiError.of('invalid-request', 'a message is checked by itself, without paths');

  const tally = new Tally(project, new Inspector(project));
  if (tally.inspector.nameCount === 0) project.onWarning(NOTHING_SOUGHT);
  const repository = await openRepository(project.root, { env: project.env });
  if (messageFile !== undefined) {
    await checkMessage(project, repository, messageFile, tally);
  } else if (!staged && commits === undefined) {
    if (repository === undefined && checkoutOf(project.root) !== undefined) project.onWarning(NO_GIT);
    await checkWorkingFiles(project.root, repository, paths, tally, onProgress);
  } else if (repository === undefined) {
    const message = 'staged changes and commits can be checked only in a git repository, with git on PATH';
    throw SumikeshiError.of('git-failed', message);
  } else if (commits === undefined) {
    const staging = [{ changes: await repository.readStaged() }];
    noteChanges(staging, tally);
    await checkChanges(repository, staging, paths, tally, onProgress);
  } else {
    const revisions = await repository.readRange(commits);
    if (revisions.some(({ isCutOff }) => isCutOff)) project.onWarning(SHALLOW);
    noteChanges(revisions, tally);
    for (const revision of revisions) checkRevision(revision, tally);
    await checkChanges(repository, revisions, paths, tally, onProgress);
  }
  return tally.report();
}
