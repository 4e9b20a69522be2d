import { describe, expect, test } from 'vitest';
import { createRedactor, loadPolicy } from '../src/index.js';
import { policyOf, RULES, sampleGroup } from './sample-group.js';

const redact = async (project, text) => (await createRedactor(project)).redact(text).text;
const withPatterns = (...patterns: string[]) => sampleGroup({ policy: `hide: ${JSON.stringify({ patterns })}` });

describe('hide.amounts', () => {
  const text = '単価は 84万円、保守は ¥120,000。期限は 15 分。';
  const hidden = '単価は [REDACTED_AMOUNT]、保守は [REDACTED_AMOUNT]。期限は 15 分。';
  const notes = { 'kurogane-shop': { 請求: text } };

  test('can be turned off', async () => {
    expect(await (await sampleGroup({ notes, policy: 'hide: { amounts: false }' })).snippets('請求')).toEqual([text]);
  });

  test("holds for a member that sets it, whoever asks, and for that member's text only", async () => {
    const { snippets, results, rendered } = await sampleGroup({
      notes: { ...notes, 'hibari-cms': { 請求: '月額は 30万円。' } },
      policy: 'hide: { amounts: false }',
      files: { [`work/kurogane-shop/${RULES}/sumikeshi.yaml`]: policyOf('hide: { amounts: true }') },
    });
    expect((await snippets('請求')).sort()).toEqual([hidden, '月額は 30万円。'].sort());
    expect(await results('120,000')).toEqual([]);
    expect(await rendered(text)).toBe(hidden);
  });

  test('hides sums of money, and no other number, in results, pages and filtered text', async () => {
    const { snippets, rendered, project } = await sampleGroup({ notes });
    expect([...(await snippets('請求')), await rendered(text), await redact(project, text)]).toEqual([
      hidden,
      hidden,
      hidden,
    ]);
  });

  test("leaves this project's own sums to it, with own.unlisted", async () => {
    const policy = 'hide: { amounts: true }\nown: { unlisted: true }';
    const { snippets } = await sampleGroup({ notes: { ...notes, app: { 請求: '予算は 30万円。' } }, policy });
    expect(await snippets('請求')).toEqual(['予算は 30万円。', hidden]);
  });
});

describe('hide.patterns', () => {
  test.each([
    ['ord\\d{6}', '注文 ord731905 と ord73 の件', '注文 [REDACTED_ID] と ord73 の件'],
    ['ord\\d{6}', '注文 ｏｒｄ７３１９０５ の件', '注文 [REDACTED_ID] の件'],
    ['ord\\d{6}', '🍣🍵 ord731905 の件', '🍣🍵 [REDACTED_ID] の件'],
    ['（社外秘.*?）', '件名（社外秘の件）を見る', '件名[REDACTED_ID]を見る'],
    ['(?i)^memo.*$', '前置き\nMemo です\n後書き', '前置き\n[REDACTED_ID]\n後書き'],
    ['z*', '空の一致は数えない', '空の一致は数えない'],
    ['[A-Z][a-z]+_A', '[Client_A] と NoraiCorp', '[Client_A] と [Client_A]'],
  ])('%s turns %j into %j', async (pattern, text, expected) => {
    expect(await redact((await withPatterns(pattern)).project, text)).toBe(expected);
  });

  test("hides a match in this project's own text too, whatever own says", async () => {
    const policy = "hide: { patterns: ['ord\\d+'] }\nown: { names: [ord731905], unlisted: true }";
    const { snippets, rendered } = await sampleGroup({ policy, notes: { app: { 請求: 'ord731905' } } });
    expect([...(await snippets('請求')), await rendered('ord731905')]).toEqual(['[REDACTED_ID]', '[REDACTED_ID]']);
  });

  test('of the project and of the home folder add up', async () => {
    const files = { [`home/${RULES}/sumikeshi.yaml`]: policyOf("hide: { patterns: ['甲\\d+'] }") };
    const { project } = await sampleGroup({ files, policy: "hide: { patterns: ['乙\\d+'] }" });
    expect(await redact(project, '甲12、乙34')).toBe('[REDACTED_ID]、[REDACTED_ID]');
  });

  test('finishes with a pattern that would make a backtracking engine run for ever', async () => {
    const { project } = await withPatterns('(1+)+2$', '(1|11)*3');
    expect(await redact(project, `${'1'.repeat(5000)}!\n112`)).toMatch(/!\n\[REDACTED_ID\]$/);
  });

  test.each(['norai(', 'norai[', '(?<=norai)\\d+', '(norai)\\1', 'norai{2,1}', '\\p{norai}', '(?P<norai'])(
    'refuses %s by its line, without quoting it',
    async (pattern) => {
      const files = {
        [`work/app/${RULES}/sumikeshi.yaml`]: policyOf(`hide:\n  patterns:\n    - ok\n    - '${pattern}'`),
      };
      const { project } = await sampleGroup({ files });
      expect(() => loadPolicy(project)).toThrow(/sumikeshi\.yaml:5\b.*is not a valid pattern/);
      expect(() => loadPolicy(project)).not.toThrow(/norai/);
    },
  );
});
