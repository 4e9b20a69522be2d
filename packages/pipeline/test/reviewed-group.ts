import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fakeReviewer, writeFiles, type Script } from '@sumikeshi/testing';
import { exportReview, importReview, openProject, reviewProjects, reviewStatus, search } from '../src/index.js';
import { GROUP, RULES, sampleGroup } from './sample-group.js';

export const SHOP = 'kurogane-shop';
export const CMS = 'hibari-cms';
export const REVIEW = `${RULES}/sumikeshi-review.yaml`;
export const NOTHING = { hide: [], keep: [] };
export const product = (text: string, more = {}) => ({ text, kind: 'product', ...more });

/** The sample group, with a scripted reviewer that the home folder's policy chooses. Nothing has a yes. */
export async function reviewedGroup(
  setup: Parameters<typeof sampleGroup>[0],
  script: Script = () => ({ reply: NOTHING }),
) {
  const reviewer = await fakeReviewer(script);
  const group = await sampleGroup({
    ...setup,
    files: { [`home/${RULES}/sumikeshi.yaml`]: reviewer.policy(), ...setup.files },
  });
  const { pc, env, project, warnings, folderOf } = group;
  const open = (member: string) =>
    openProject({ cwd: folderOf(member), home: pc.home, env, onWarning: (warning) => warnings.push(warning) });
  return {
    ...group,
    reviewer,
    open,
    write: (files) => writeFiles(pc.folder, files),
    stored: (member = SHOP) => readFileSync(join(folderOf(member), REVIEW), 'utf8'),
    sent: () => reviewer.requests.map(({ body }) => body).join('\n'),
    report: async (query: string, options = {}) => (await search(project, { query, group: GROUP, ...options })).report,
    answer: (answer, options = {}) => reviewProjects(project, { group: GROUP, ask: () => answer, ...options }),
    status: async (member = SHOP) =>
      (await reviewStatus(project, { group: GROUP })).find((each) => each.project === member),
    /** Imports a reply that covers a member's waiting passages. `withhold` takes words of those to withhold. */
    async review({ withhold = [], ...reply }, member = SHOP) {
      const { passages } = await exportReview(open(member));
      const idsOf = (list) => list.map(({ id }) => id);
      const withheld = passages.filter(({ text }) => withhold.some((word) => text.includes(word)));
      const whole = { ...NOTHING, passages: idsOf(passages), withhold: idsOf(withheld), ...reply };
      return importReview(open(member), JSON.stringify(whole));
    },
  };
}
