import { readConfigFile } from '@sumikeshi/config-file';
import { memberInWords } from '@sumikeshi/group-config';
import { DOCTOR, fromEnglish, SYSTEM } from '@sumikeshi/messages';
import {
  loadGroups,
  loadPolicy,
  policyFileSchema,
  reviewStatus,
  ruleFiles,
  type Project,
  type ReviewStatus,
  type Warning,
} from '@sumikeshi/pipeline';
import { describeReviewer } from '@sumikeshi/review';
import { attempt, fail, ok, warn, type Check } from '@sumikeshi/setup';
import { wordsOf } from '@sumikeshi/text';
import { describeProgress } from '../review-text.js';
import { inGroup } from './members.js';
import { isTracked } from './rule-files.js';

function checkReviewer(project: Project): Check[] {
  const { project: own, home } = ruleFiles(project, 'policy');
  const { review } = own.exists && own.path !== home.path ? readConfigFile(own.path, policyFileSchema, own) : {};
  const policy = loadPolicy(project);
  // A server's address can be a client's.
  const reviewer = policy.review.with === 'claude' ? DOCTOR.reviewedByClaude : DOCTOR.reviewedByServer;
  const checks = [ok(reviewer, fromEnglish(describeReviewer({ project, policy })))];
  if (review?.with === undefined && review?.model === undefined) return checks;
  return [...checks, warn(DOCTOR.reviewerIgnored(own.label), DOCTOR.moveThem(home.label))];
}

async function checkUntracked(project: Project): Promise<Check[]> {
  const file = ruleFiles(project, 'review').project;
  if (!file.exists || !(await isTracked(project, file))) return [];
  const { label } = file;
  return [warn(DOCTOR.trackedNames(label), DOCTOR.run(`git rm --cached ${label}`))];
}

/** How much of each member is reviewed. Having no review is the user's choice, and no fault. */
export async function checkReview(opened: Project, showsNames: boolean): Promise<Check[]> {
  const checks = await attempt(DOCTOR.correctReview, () => checkReviewer(opened));
  const heard = new Map<string, Warning>();
  const project = { ...opened, onWarning: (warning: Warning) => void heard.set(warning.message, warning) };
  const groups = loadGroups(project).map(({ name }) => name);
  for (const [index, group] of (groups.length === 0 ? [undefined] : groups).entries()) {
    // The members' checks say why a group cannot be read.
    const statuses = await reviewStatus(project, { group }).catch((): ReviewStatus[] => []);
    const progress = statuses
      .filter(({ unreadable }) => !unreadable)
      .map((status) => ok(SYSTEM.about(memberInWords(status), describeProgress(status))));
    checks.push(...(group === undefined ? progress : inGroup(group, index, showsNames, progress)));
  }
  for (const problem of heard.values()) {
    const { message, detail } = wordsOf(problem);
    if (problem.code === 'review-damaged') checks.push(fail(message, DOCTOR.resultsLeftOut, detail));
    if (problem.code === 'review-key-lost') checks.push(warn(message, DOCTOR.restoreReviewKey, detail));
  }
  return [...checks, ...(await checkUntracked(project))];
}
