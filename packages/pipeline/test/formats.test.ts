import { machine, SAMPLE_DICTIONARY } from '@sumikeshi/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRedactor, createScanner, openProject } from '../src/index.js';

const DICTIONARY = `${SAMPLE_DICTIONARY}domains:
  - { rule_id: line, name: LINE, replace_with: "[Domain_A]" }
  - { rule_id: quoted, name: Tokiwa, replace_with: '<"T">' }
`;

function open() {
  const { root, home, env } = machine({ 'work/app/.claude/rules/client-redaction.yaml': DICTIONARY });
  return openProject({ cwd: root, home, env });
}

describe('JSON', () => {
  test.each([
    [
      'numbers and layout',
      '{ "2":1.0,\r\n\t"1" : 12345678901234567890, "a":-0e+0, "b":"NoraiCorp" }',
      '{ "2":1.0,\r\n\t"1" : 12345678901234567890, "a":-0e+0, "b":"[Client_A]" }',
    ],
    [
      'the escapes around a name',
      String.raw`"\u3002\n\/\u7530\u4e2d\u592a\u90ce\t"`,
      String.raw`"\u3002\n\/[Person_A]\t"`,
    ],
    [
      'every value whose key becomes the same',
      '{"NoraiCorp":1,"ノライ商事":2,"[Client_A]":3}',
      '{"[Client_A] (2)":1,"[Client_A] (3)":2,"[Client_A]":3}',
    ],
    ['one key in two objects', '[{"noraicorp_id":1},{"noraicorp_id":2}]', '[{"[Client_A]_id":1},{"[Client_A]_id":2}]'],
    ['the value of a key that is an unlisted name', '{"佐藤さん":true}', '{"[Entity]さん":true}'],
    ['its syntax under a marker with quotes', '["Tokiwa"]', String.raw`["<\"T\">"]`],
  ])('keeps %s', async (_, json, expected) => {
    expect((await createRedactor(open())).redact(json, { format: 'json' }).text).toBe(expected);
  });

  test('a credential is known by its key', async () => {
    const { text } = (await createRedactor(open())).redact('{"api_key":"a8f3k2m9x7q1w5e4","key":"id"}', {
      format: 'json',
    });
    expect(text).toBe('{"api_key":"[REDACTED_SECRET]","key":"id"}');
  });

  test('any depth is fine', async () => {
    const nest = (text) => `${'['.repeat(50_000)}${text}${']'.repeat(50_000)}`;
    expect((await createRedactor(open())).redact(nest('"NoraiCorp"'), { format: 'json' }).text).toBe(
      nest('"[Client_A]"'),
    );
  });

  test('any document stays valid, with as many values and no listed name', async () => {
    const redactor = await createRedactor(open());
    const text = fc
      .array(fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.constantFrom('NoraiCorp', '田中太郎', '\\', '"')))
      .map((parts) => parts.join(''));
    const leaves = (value) =>
      typeof value === 'object' && value !== null ? Object.values(value).flatMap(leaves) : [typeof value];
    fc.assert(
      fc.property(fc.dictionary(text, fc.oneof(text, fc.jsonValue(), fc.dictionary(text, text))), (value) => {
        const redacted = redactor.redact(JSON.stringify(value), { format: 'json' }).text;
        expect(redacted).not.toMatch(/NoraiCorp|田中太郎/);
        expect(leaves(JSON.parse(redacted))).toEqual(leaves(value));
      }),
    );
  });
});

describe('HTML', () => {
  test.each([
    ['a name across inline tags', '<p>Norai<b>Corp</b> &amp; x</p>', '<p>[Client_A]<b></b> &amp; x</p>'],
    ['a name across a line break', '<p>Norai<br>Corp</p>', '<p>[Client_A]<br></p>'],
    [
      'a name from one element into another',
      '<p><b>Norai</b> <i class=noraicorp>Corp</i>',
      '<p><b>[Client_A]</b><i class=[Client_A]></i>',
    ],
    [
      "a name and its ruby's reading",
      '<ruby>田中<rt>たなか</rt>太郎<rt>たろう</rt></ruby>',
      '<ruby>[Person_A]<rt></rt><rt></rt></ruby>',
    ],
    ['character references', '<p> &#x4F50;&#x85E4;さん</p>', '<p> [Entity]さん</p>'],
    [
      'attributes, a duplicate too',
      '<a title="佐藤さん" title="鈴木さん" href=/noraicorp/>',
      '<a title="[Entity]さん" title="[Entity]さん" href=/[Client_A]/>',
    ],
    [
      'comments and the strings of scripts',
      '<!-- 佐藤さん --><script>f("鈴木さん")</script>',
      '<!-- [Entity]さん --><script>f("[Entity]さん")</script>',
    ],
    [
      'a name, but not the keyword that spells it',
      '<p style="line-height:1">LINE</p>',
      '<p style="line-height:1">[Domain_A]</p>',
    ],
    ['a name under a marker that is not markup', '<p title="Tokiwa">', '<p title="&#60;&#34;T&#34;&#62;">'],
  ])('hides %s', async (_, html, expected) => {
    expect((await createRedactor(open())).redact(html, { format: 'html' }).text).toBe(expected);
  });

  test('a split name counts once', async () => {
    expect((await createRedactor(open())).redact('N<i>orai</i>Corp', { format: 'html' }).count).toEqual({
      dict: 1,
      ner: 0,
    });
  });

  test('and is one finding for the scan, in text or in a script', () => {
    const places = (html) =>
      createScanner(open())
        .scan(html, { format: 'html' })
        .map(({ column }) => column);
    expect([places('<p><b>Norai</b>Corp'), places('<script>"Norai<br>Corp"</script>')]).toEqual([[7], [10]]);
  });

  test('whatever the markup, the scan finds no listed name in the result', async () => {
    const project = open();
    const [redactor, scanner] = [await createRedactor(project, { layers: ['dict'] }), createScanner(project)];
    const parts =
      'Norai|Corp|NoraiCorp|&#67;orp| |<b>|</b>|<p>|</x>|<table>|<td>|<br>|<!--|-->|<a title="|">|<script>|</script>|<svg>|\r\n'.split(
        '|',
      );
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 14 }), (chosen) => {
        const { text } = redactor.redact(chosen.join(''), { format: 'html' });
        expect(scanner.scan(text, { format: 'html' })).toEqual([]);
      }),
      { numRuns: 2000 },
    );
  });
});

test('in any text, all that is outside the spans is unchanged, and markers survive', async () => {
  const redactor = await createRedactor(open());
  const markers = ['[Entity]', '[Client_B]', '[REDACTED_EMAIL]', '<"T">'];
  const part = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(...markers, '佐藤さん', 'norai corp', '株式会社', '\ud800'),
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const source = parts.join('');
      const { text, spans } = redactor.redact(source);
      expect(
        spans.reduceRight((whole, { start, end, marker }) => whole.slice(0, start) + marker + whole.slice(end), source),
      ).toBe(text);
      for (const marker of markers)
        expect(text.split(marker).length).toBeGreaterThanOrEqual(source.split(marker).length);
    }),
  );
});
