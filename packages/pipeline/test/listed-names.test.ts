import { writeFiles } from '@sumikeshi/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explain } from '../src/index.js';
import { GROUP, policyOf, RULES, sampleGroup } from './sample-group.js';

const MEMBERS = ['app', 'kurogane-shop', 'hibari-cms', 'tokiwa-crm'];
/** Public vocabulary, ordinary words, a package's name and invented names. None holds another. */
const NAMES = [
  'Stripe',
  'Redis',
  'Kubernetes',
  'パスキー',
  'さくら',
  '未来',
  'zorvex',
  'ヌゾポギヘ',
  '蓮見',
  'Velquor',
];
const SENTENCES = [
  '_ を使う。',
  '_さんに聞く。',
  '株式会社_と契約した。',
  '接続先は https://_.example/ にある。',
  '`_-sdk`',
];

const situations = fc.record({
  names: fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 4 }),
  type: fc.constantFrom('clients', 'people'),
  listedIn: fc.constantFrom('home', 'work/app', 'work/hibari-cms'),
  usedBy: fc.oneof(fc.constant(['app']), fc.constant(MEMBERS), fc.subarray(MEMBERS)),
  dependedOnBy: fc.subarray(MEMBERS),
  sentence: fc.constantFrom(...SENTENCES),
  unlisted: fc.boolean(),
  claim: fc.boolean(),
});

test('no evidence spares a listed name that is not in own.names', async () => {
  const groups = `schema_version: cross-project-group.v1\ngroups: [{ name: ${GROUP}, members: [${MEMBERS.join()}] }]`;
  const { pc, project } = await sampleGroup({ files: { [`work/app/${RULES}/cross-project-groups.yaml`]: groups } });

  let ownNamesShown = 0;
  const property = fc.asyncProperty(situations, async ({ names, type, listedIn, sentence, unlisted, ...uses }) => {
    const own = uses.claim ? names.slice(0, 1) : [];
    const text = names.map((name) => sentence.replace('_', name)).join('\n');
    const entries = names.map((name, at) => ({ rule_id: `rule-${at}`, name, replace_with: `[Listed_${at}]` }));
    for (const folder of ['home', 'work/app', 'work/hibari-cms']) {
      const dictionary = { schema_version: 'client-redaction.v1', [type]: folder === listedIn ? entries : [] };
      writeFiles(pc.folder, { [`${folder}/${RULES}/client-redaction.yaml`]: JSON.stringify(dictionary) });
    }
    for (const member of MEMBERS) {
      const packages = uses.dependedOnBy.includes(member) ? names.map((name) => [name.toLowerCase(), '1']) : [];
      writeFiles(pc.folder, {
        [`work/${member}/CLAUDE.md`]: uses.usedBy.includes(member) ? text : '',
        [`work/${member}/package.json`]: JSON.stringify({ dependencies: Object.fromEntries(packages) }),
      });
    }
    writeFiles(pc.root, { [`${RULES}/sumikeshi.yaml`]: policyOf(`own: ${JSON.stringify({ names: own, unlisted })}`) });

    // `explain` gives Layer 2's own spans, so the final scan cannot make up for a miss.
    for (const member of ['app', 'kurogane-shop']) {
      const { hidden } = await explain(project, text, { group: GROUP, file: `../${member}/CLAUDE.md` });
      const shown = names.filter((name) => !hidden.some((word) => word.text.includes(name)));
      expect(shown.filter((name) => member !== 'app' || !own.includes(name))).toEqual([]);
      ownNamesShown += shown.length;
    }
  });
  await fc.assert(property, { numRuns: 150 });
  // Otherwise the text was never judged as this project's, which is where the most can be spared.
  expect(ownNamesShown).toBeGreaterThan(0);
});
