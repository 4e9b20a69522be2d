import { checkGaps, planClaudeCode } from '@sumikeshi/claude-code';
import { INIT, joined, JOINTS, NEXT_STEPS, type Wording } from '@sumikeshi/messages';
import { ruleFiles } from '@sumikeshi/pipeline';
import { applyChange, planExclusions, planGitHooks, type Change } from '@sumikeshi/setup';
import { warning } from '@sumikeshi/text';
import { INSTALLATION } from '../installation.js';
import type { Session } from '../session.js';

export interface InstallRequest {
  /** The planned rule files. */
  readonly rules?: readonly Change[];
  readonly global?: boolean;
  readonly claude?: boolean;
  readonly strict?: boolean;
  readonly gitHooks?: boolean;
}

/** Writes rule files and guards, once all are planned, and keeps them out of git. It gives what is left for the user to do. */
export async function install(session: Session, request: InstallRequest): Promise<readonly Wording[]> {
  const { project } = session;
  const { rules = [], global = false, claude = false, strict = false, gitHooks = false } = request;
  const plan = claude ? await planClaudeCode(project, INSTALLATION, { global, strict }) : undefined;
  const hooks = gitHooks ? await planGitHooks(project, INSTALLATION) : [];
  const privateFiles = [
    // A groups file or a dictionary that was there already is excluded too. A policy file may be meant for the team.
    ...(claude || gitHooks ? [ruleFiles(project, 'groups').project, ruleFiles(project, 'dictionary').project] : []),
    ...rules.filter(({ outcome }) => outcome === 'created'),
    ...(plan?.privateFiles ?? []),
  ];
  const exclusions = global ? [] : await planExclusions(project, privateFiles);
  for (const change of [...rules, ...(plan?.changes ?? []), ...hooks, ...exclusions]) {
    await applyChange(change);
    await session.printLines([INIT[change.outcome](change.label)]);
  }
  for (const { message, fix = '' } of claude ? await checkGaps(project) : [])
    session.warn(warning('set-up-gap', JOINTS.faultAndFix(message, fix)));
  return plan?.nextSteps ?? [];
}

export function noteNextSteps(session: Session, steps: readonly Wording[]): void {
  session.note(joined([NEXT_STEPS.heading, ...steps], '\n  '));
}
