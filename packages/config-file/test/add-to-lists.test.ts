import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { addToLists } from '../src/index.js';

const add = (yaml: string): string => addToLists(yaml, [{ path: ['own', 'names'], items: [{ flow: 'new' }] }]);

describe.each([
  ['LF', '\n'],
  ['CRLF', '\r\n'],
])('in a file with %s, an item is added and nothing else changes', (_, lineEnd) => {
  test.each([
    ['no section', 'v: 1 # one\n# end\n', 'v: 1 # one\nown:\n  names: [new]\n# end\n'],
    ['no last line end', '# top\nv: 1', '# top\nv: 1\nown:\n  names: [new]'],
    ['an empty section', 'own: # mine\nv: 1\n', 'own: # mine\n  names: [new]\nv: 1\n'],
    ['a null section', 'own: ~ # mine\n', 'own: {names: [new]} # mine\n'],
    ['a section without the list', 'own:\n    a: 1 # one\nv: 1\n', 'own:\n    a: 1 # one\n    names: [new]\nv: 1\n'],
    ['a flow section', 'own: { a: 1 } # one\n', 'own: { a: 1, names: [new] } # one\n'],
    ['an empty value', 'own:\n  names: # none\n', 'own:\n  names: [new] # none\n'],
    ['an empty flow list', 'own:\n  names: [] # none\n', 'own:\n  names: [new] # none\n'],
    ['a flow list', 'own:\n  names: [a, "b"] # two\n', 'own:\n  names: [a, "b", new] # two\n'],
    ['a flow list over lines', 'own:\n  names: [\n    a, # one\n  ]\n', 'own:\n  names: [\n    a, new, # one\n  ]\n'],
    ['a block list', 'own:\n  names:\n    - a # one\n  b: 1\n', 'own:\n  names:\n    - a # one\n    - new\n  b: 1\n'],
    ['an unindented block list', 'own:\n  names:\n  - a\n', 'own:\n  names:\n  - a\n  - new\n'],
    ['a document end', '---\nv: 1\n...\n', '---\nv: 1\nown:\n  names: [new]\n...\n'],
  ])('with %s', (_, before, after) => {
    const [given, expected] = [before, after].map((text) => text.replaceAll('\n', lineEnd));
    expect(add(given)).toBe(expected);
    expect(parse(expected).own.names.at(-1)).toBe('new');
  });
});

test('a list that is an alias is left as it is', () => {
  const yaml = 'allow: &both [a]\nown:\n  names: *both\n';
  expect(add(yaml)).toBe(yaml);
});

test('long items are written as a block, beside an addition to an entry that is there', () => {
  const additions = [
    { path: ['clients'], items: [{ flow: '{name: b}', block: ['name: b', 'id: 2'] }] },
    { path: ['clients', 0, 'aliases'], items: [{ flow: 'x' }] },
  ] as const;
  expect(addToLists('clients:\n  - name: a\n', additions)).toBe(
    'clients:\n  - name: a\n    aliases: [x]\n  - name: b\n    id: 2\n',
  );
});
