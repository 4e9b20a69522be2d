import { describe, expect, test } from 'vitest';
import { policyOf, RULES, sampleGroup } from './sample-group.js';

const withMemberPolicy = (settings: string, setup: Parameters<typeof sampleGroup>[0] = {}) =>
  sampleGroup({ ...setup, files: { [`work/kurogane-shop/${RULES}/sumikeshi.yaml`]: policyOf(settings) } });

describe.each(['files', 'harness-mem'] as const)("with %s, a member's policy file", (source) => {
  test('hides what its patterns match, in results and on a page', async () => {
    const notes = { 'kurogane-shop': { 請求: '伝票 甲731905 の分。' } };
    const { snippets, rendered } = await withMemberPolicy("hide: { patterns: ['甲\\d+'] }", { source, notes });
    expect([await snippets('請求'), await snippets('731905')]).toEqual([['伝票 [REDACTED_ID] の分。'], []]);
    expect(await rendered('伝票 甲731905')).toBe('伝票 [REDACTED_ID]');
  });

  test('hides the client that it claims and no dictionary lists', async () => {
    const notes = { 'kurogane-shop': { 請求: 'nuzopogi へ送る。' }, app: { 所感: 'ヌゾポギは早い。' } };
    const setup = { source, notes, policy: 'own: { unlisted: true }' };
    const { snippets } = await withMemberPolicy('own: { names: [株式会社ヌゾポギ] }', setup);
    expect([await snippets('請求'), await snippets('nuzopogi')]).toEqual([['[Entity] へ送る。'], []]);
    expect(await snippets('所感')).toEqual(['[Entity]は早い。']);
  });
});

test("a client that two projects both claim stays in this project's text", async () => {
  const settings = 'own: { names: [株式会社ヌゾポギ] }';
  const notes = { app: { 請求: 'ヌゾポギへ送る。' }, 'kurogane-shop': { 請求の控え: 'ヌゾポギへ送る。' } };
  const { snippets } = await withMemberPolicy(settings, { notes, policy: settings });
  expect(await snippets('請求')).toEqual(['ヌゾポギへ送る。', '[Entity]へ送る。']);
});

test("a member's other settings, known or not, change nothing", async () => {
  const settings = 'allow: [蓮見]\nhide: { amounts: false }\nlater: true';
  const setup = { notes: { 'kurogane-shop': { 請求: '蓮見さんに 84万円。' } }, policy: 'hide: { amounts: true }' };
  expect(await (await withMemberPolicy(settings, setup)).snippets('請求')).toEqual([
    '[Entity]さんに [REDACTED_AMOUNT]。',
  ]);
});

test.each(["hide: { patterns: ['('] }", 'hide: { pattern: [a] }', 'own: { name: [a] }'])(
  "a member's %s stops the search, and the error names the member by its label",
  async (settings) => {
    const { results } = await withMemberPolicy(settings);
    await expect(results('配色')).rejects.toThrow(/^\[Project_A\]\/\.claude\/rules\/sumikeshi\.yaml:2\b/);
  },
);
