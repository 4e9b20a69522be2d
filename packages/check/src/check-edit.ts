import { readlinkSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { checkoutOf } from '@sumikeshi/config-file';
import { readTracking } from '@sumikeshi/git';
import type { Project } from '@sumikeshi/project';
import { mainCheckoutOf, pathFrom, realPathOf } from '@sumikeshi/text';
import { projectToCheck } from './checked-project.js';
import type { CheckFinding } from './finding.js';
import { Inspector } from './inspector.js';
import { NEVER_WALKED } from './project-paths.js';

/** A change to one file that has not been made yet. */
export interface Edit {
  /** Absolute. */
  readonly path: string;
  /** The file's present text, or undefined for a new file. */
  readonly before?: string | undefined;
  readonly after: string;
}

/** Where a write lands. Writing to a link that leads nowhere makes its target. */
function targetOf(path: string): string {
  const real = realPathOf(path);
  try {
    return realPathOf(resolve(dirname(real), readlinkSync(real)));
  } catch {
    return real;
  }
}

/** The project's root in the checkout that holds a file, unless that is another repository's. */
function rootFor(project: Project, file: string): string | undefined {
  const [ours, theirs] = [checkoutOf(project.root), checkoutOf(dirname(file))];
  if (ours === theirs || ours === undefined) return project.root;
  const repositoryOf = (checkout: string): string => mainCheckoutOf(checkout) ?? checkout;
  if (theirs === undefined || repositoryOf(theirs) !== repositoryOf(ours)) return undefined;
  return join(theirs, relative(ours, project.root));
}

/** The findings that an edit would add to those of `check`. A name that is only kept, moved or removed is none. */
export async function checkEdit(opened: Project, { path, before, after }: Edit): Promise<readonly CheckFinding[]> {
  const project = projectToCheck(opened);
  const file = targetOf(resolve(project.cwd, path));
  const root = rootFor(project, file);
  const within = root && pathFrom(root, file);
  if (root === undefined || !within || /(?:^|\/)\.git(?:\/|$)/.test(within) || before === after) return [];
  const inspector = new Inspector(project);
  if (inspector.isIgnored(within)) return [];
  const findings = [
    ...(before === undefined ? inspector.inPath(within) : []),
    ...(await inspector.inContent(within, [{ readings: [after] }], {
      earlier: () => Promise.resolve([[{ readings: [before ?? ''] }]]),
    })),
  ];
  if (findings.length === 0) return [];
  // When git cannot say whether it ignores the file, the findings stand.
  const tracking = await readTracking(root, within, { env: project.env }).catch(() => 'untracked');
  return tracking === 'ignored' || (tracking === undefined && NEVER_WALKED.test(within)) ? [] : findings;
}
