import { scanData, scanHtml, scanText } from '@sumikeshi/final-scan';
import { stripPrivate } from '@sumikeshi/memory-search';
import { machine, PRIVATE_TAG_CASES, SAMPLE_DICTIONARY, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRedactor, openProject, render } from '../src/index.js';

const TAGS = [...PRIVATE_TAG_CASES.blocks.flat(), ...PRIVATE_TAG_CASES.unfinished];
const PIECES = ['<', '< ', '&lt;', '＜', '/', '\\', 'private', 'PRIVATE', ' private', '>', '&gt;', ' ', '\n', '=', '"'];
const NAMES = [' 佐藤さん', 'NoraiCorp', ' reason=', ' password=hunter2abc', 'a@kurogane.example', 'x'.repeat(190)];

/** Jumbles of tags, their pieces and things that Layer 2 hides, from which Layer 1 would remove something. */
const strippable = fc
  .string({
    unit: fc.oneof(
      { arbitrary: fc.constantFrom(...PIECES), weight: 12 },
      { arbitrary: fc.constantFrom(...NAMES), weight: 4 },
      fc.constantFrom('<private', '< private', '< /private'),
      fc.constantFrom(...TAGS),
      fc.string({ unit: 'binary', maxLength: 1 }),
    ),
    maxLength: 10,
  })
  .filter((text) => stripPrivate(text) !== text);

function open(files = {}) {
  const { root, home, env } = machine({ ...SAMPLE_PROJECTS, ...files });
  return openProject({ cwd: root, home, env });
}

async function rulesThatBlock(project, text, request = { redact: true }) {
  const outcome = await render(project, { template: 'plan-brief', data: { user_request: text }, ...request }).catch(
    (thrown) => thrown,
  );
  return outcome.findings?.map(({ rule }) => rule) ?? [];
}

describe('whatever Layer 1 would strip', () => {
  test('Layer 3 finds, in text, data and pages', () => {
    const property = fc.property(strippable, (text) => {
      for (const findings of [scanText(text), scanData([text]), scanHtml(text)]) {
        expect(findings.map(({ rule }) => rule)).toContain('private-tag');
      }
    });
    fc.assert(property, { numRuns: 3000 });
  });

  test('blocks a page, whatever Layer 2 hid around it', async () => {
    const project = open();
    const property = fc.asyncProperty(strippable, async (text) => {
      expect(await rulesThatBlock(project, text)).toContain('private-tag');
    });
    await fc.assert(property, { numRuns: 500 });
  });
});

describe('a private tag', () => {
  test.each(TAGS)("%j blocks a group's page", async (tag) => {
    expect(await rulesThatBlock(open(), `${tag} 単価は80万円`, { group: 'Tools' })).toContain('private-tag');
  });

  test('is not hidden from the scan by a client called Private', async () => {
    const dictionary = SAMPLE_DICTIONARY.replace('NoraiCorp', 'Private Inc.');
    const project = open({ 'work/app/.claude/rules/client-redaction.yaml': dictionary });
    expect(await rulesThatBlock(project, '<private>単価は80万円')).toContain('private-tag');
  });
});

describe('a redactor', () => {
  const redact = async (text: string, format?, layers?) =>
    (await createRedactor(open(), { layers })).redact(text, { format }).text;

  test.each([
    ['text', '前<private for="佐藤さん">単価</private>後', '前後'],
    ['text', 'Norai<private>x</private>Corp の件', '[Client_A] の件'],
    ['html', '<p>前<private><b>単価</b></private>NoraiCorp</p>', '<p>前[Client_A]</p>'],
    ['json', '{"a": "前\\u003cprivate>単価</private>後", "b": 1}', '{"a": "前後", "b": 1}'],
    ['json', '["前<private>", "単価", "</private>後", "次"]', '["前", "", "後", "次"]'],
    [
      'json',
      '[1, "<private>", {"fee_2": 800000, "due": [true, -1.5e3]}, "</private>", 2]',
      '[1, "", {"": null, " (2)": [null, null]}, "", 2]',
    ],
    ['json', '[1, "前<private>", 800000]', '[1, "前", null]'],
    ['json', '[800000, "</private>後", 2]', '[null, "後", 2]'],
    ['json', '[1, "<private>x</private>", 2, "", 3]', '[1, "", 2, "", 3]'],
    ['json', '800000', '800000'],
  ])('removes the private block from %s: %s', async (format, text, expected) => {
    expect([await redact(text, format), await redact(text, format, ['dict'])]).toEqual([expected, expected]);
  });

  test('removes just what Layer 1 does', async () => {
    const redactor = await createRedactor(open(), { layers: ['dict'] });
    const property = fc.property(strippable, (text) => {
      expect(redactor.redact(text).text).toBe(redactor.redact(stripPrivate(text)).text);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});
