import { readConfigFile } from '@sumikeshi/config-file';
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
import { describeProgress } from '../review-text.js';
import { groupLead } from './members.js';
import { isTracked } from './rule-files.js';

function checkReviewer(project: Project): Check[] {
  const { project: own, home } = ruleFiles(project, 'policy');
  const { review } = own.exists && own.path !== home.path ? readConfigFile(own.path, policyFileSchema, own) : {};
  const policy = loadPolicy(project);
  // A server's address can be a client's.
  const reviewer = ok(`reviewer: ${policy.review.with === 'claude' ? 'claude' : 'a server'}`);
  const checks = [{ ...reviewer, detail: describeReviewer({ project, policy }) }];
  if (review?.with === undefined && review?.model === undefined) return checks;
  const ignored = `review.with and review.model in ${own.label} are ignored, since no repository may choose where notes go`;
  return [...checks, warn(ignored, `Move them to ${home.label}.`)];
}

async function checkUntracked(project: Project): Promise<Check[]> {
  const file = ruleFiles(project, 'review').project;
  if (!file.exists || !(await isTracked(project, file))) return [];
  const { label } = file;
  return [warn(`${label} lists names, and is tracked by git`, `Run \`git rm --cached ${label}\`.`)];
}

/** How much of each member is reviewed. Having no review is the user's choice, and no fault. */
export async function checkReview(opened: Project, showsNames: boolean): Promise<Check[]> {
  const checks = await attempt('Correct review in sumikeshi.yaml.', () => checkReviewer(opened));
  const heard = new Map<string, Warning>();
  const project = { ...opened, onWarning: (warning: Warning) => void heard.set(warning.message, warning) };
  const groups = loadGroups(project).map(({ name }) => name);
  for (const [index, group] of (groups.length === 0 ? [undefined] : groups).entries()) {
    const lead = group === undefined ? '' : groupLead(group, index, showsNames);
    // The members' checks say why a group cannot be read.
    const statuses = await reviewStatus(project, { group }).catch((): ReviewStatus[] => []);
    for (const status of statuses.filter(({ unreadable }) => !unreadable))
      checks.push(ok(`${lead}${status.label}: ${describeProgress(status)}`));
  }
  for (const { code, message, detail } of heard.values()) {
    if (code === 'review-damaged')
      checks.push(fail(message, "Until then, that project's results are left out.", detail));
    if (code === 'review-key-lost') checks.push(warn(message, 'Or put ~/.claude/sumikeshi/review.key back.', detail));
  }
  return [...checks, ...(await checkUntracked(project))];
}
