import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDictionary } from '../src/index.js';
import { parseShortened } from '../src/plain-entries.js';

const PLAIN = [
  '黒金商会',
  'Hibari Soft',
  '"a: b # c"',
  "'[X_1]'",
  'A&B (株)',
  'a - b',
  'No',
  'e1',
  'ア\u3000',
  '"１a"',
];
const TRICKY = [
  ...[
    '',
    '""',
    '" "',
    '"\u200b"',
    'null',
    'True',
    'true love',
    '~',
    '12',
    '1e3',
    '.inf',
    'a:b',
    'a: b',
    'a#b',
    'a #b',
    'a, b',
  ],
  ...[
    '"a\\n"',
    "'a''b'",
    '"a"b',
    '"a"#b',
    '&x a',
    '*x',
    '!!str a',
    '|',
    '>-',
    '[a]',
    '[]',
    '{a}',
    '"a',
    "a'",
    'a\t',
    'a\u0085b',
  ],
  ...['- a', '-', 'a\u2028b', 'a\rb', 'a]', '"\\0" ', `"${'x'.repeat(1001)}"`],
];
const mostly = <T>(usual: fc.Arbitrary<T>, rare: fc.Arbitrary<T>, weight: number) =>
  fc.oneof({ arbitrary: usual, weight }, rare);
const scalar = mostly(fc.constantFrom(...PLAIN), fc.constantFrom(...TRICKY), 25);
const lineEnd = mostly(
  fc.constantFrom('\n', '\n', ' \n', ' # - x\n', '\n\n# c\n', '\n      # c\n'),
  fc.constantFrom('\n     more\n', '\n   x: y\n', '\n  name: a\n', '\n---\n', '\n- x\n', '\n\t\n'),
  60,
);
const item = fc.record({
  keys: mostly(
    fc.constantFrom(
      ['rule_id', 'name', 'replace_with'],
      ['rule_id', 'name', 'aliases', 'replace_with'],
      ['aliases', 'name', 'replace_with', 'rule_id'],
    ),
    fc.array(fc.constantFrom('rule_id', 'name', 'aliases', 'replace_with'), { minLength: 2, maxLength: 5 }),
    12,
  ),
  id: mostly(fc.constant(undefined), scalar, 8),
  name: scalar,
  marker: scalar,
  aliases: fc.array(scalar, { maxLength: 2 }),
  listIndent: fc.constantFrom(undefined, undefined, '  ', '    ', '   '),
  isFlow: fc.boolean(),
  ends: fc.array(lineEnd, { minLength: 5, maxLength: 5 }),
});

function written({ keys, id, name, marker, aliases, listIndent, isFlow, ends }, at: number): string {
  const isBlockList = listIndent !== undefined && !isFlow;
  const list = isBlockList ? aliases.map((alias) => `\n${listIndent}- ${alias}`).join('') : ` [${aliases.join(', ')}]`;
  const values = { rule_id: ` ${id ?? `c${at}`}`, name: ` ${name}`, replace_with: ` ${marker}`, aliases: list };
  const fields = keys.map((key) => `${key}:${values[key]}`);
  return isFlow
    ? `- { ${fields.join(', ')} }${ends[0]}`
    : `- ${fields.map((field, line) => field + ends[line]).join('  ')}`;
}

const files = fc
  .record({
    items: fc.array(item, { minLength: 3, maxLength: 5 }),
    opening: mostly(
      fc.constantFrom('clients:', 'domains: []\npeople: &all # ours'),
      fc.constantFrom('clients: |', 'clients: [', 'other:', 'clients:\n- rule_id: a\n  replace_with: x\n  name: >'),
      6,
    ),
    indent: fc.constantFrom('', '  ', '    '),
    eol: fc.constantFrom('\n', '\r\n'),
  })
  .map(({ items, opening, indent, eol }) => {
    const list = items
      .map(written)
      .join('')
      .replace(/^(?=[ -])/gm, indent);
    return `schema_version: client-redaction.v1\n${opening}\n${list}`.replaceAll('\n', eol);
  });

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

it('reads plain entries just as the YAML parser does, and passes no file that it refuses', () => {
  let shortened = 0;
  const property = fc.property(files, (yaml) => {
    let isShortened = false;
    // These files are too short for `parseDictionary` to shorten them itself.
    const parse = (text: string) => ((isShortened = text !== yaml), parseDictionary(text, ''));
    const entries = attempt(() => parseShortened(yaml, parse));
    if (entries === undefined) return;
    expect(entries).toEqual(parseDictionary(yaml, ''));
    if (isShortened) shortened++;
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(shortened).toBeGreaterThan(400);
});

it('gives a fault in a long file its own line', () => {
  const lines = Array.from({ length: 500 }, (_, at) => `  - { rule_id: c${at}, name: Hibari${at}, replace_with: x }\n`);
  const parse = (line: string) => () =>
    parseDictionary(`schema_version: client-redaction.v1\nclients:\n${lines.with(300, line).join('')}`, 'dict');
  expect(parse(lines[7]!)).toThrow(/dict:303:.*duplicate/);
  expect(parse('  - { rule_id: a, name: 12, replace_with: x }\n')).toThrow('dict:303:');
});
