import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { addToDictionary, type NewName } from '../src/index.js';

const HEAD = '# Keep this private.\nschema_version: client-redaction.v1\n';
const OLD = "  - rule_id: client-001\n    name: Hibari # since May\n    replace_with: '[Client_A]'\n";
const KUROGANE: NewName = { type: 'client', name: '黒金商会' };
const NEW_ALIAS: NewName = { type: 'client', name: 'hibari', aliases: ['ヒバリ'] };

function add(sections: string, ...names: NewName[]) {
  return addToDictionary(HEAD + sections, names, { label: 'dict.yaml' });
}

function written(number: number, letter: string, indent = '  '): string {
  const lines = [`- rule_id: client-00${number}`, '  name: "黒金商会"', `  replace_with: "[Client_${letter}]"`];
  return lines.map((line) => `${indent}${line}\n`).join('');
}

describe('a new entry', () => {
  const first = written(1, 'A');
  const flow = '{rule_id: client-001, name: "黒金商会", replace_with: "[Client_A]"}';

  it.each([
    ['no section', '\n# The end.\n', `clients:\n${first}\n# The end.\n`],
    ['[]', 'clients: [] # none yet\npeople: []\n', `clients: # none yet\n${first}people: []\n`],
    ['nothing', 'clients:\n  # - an example\npeople:\n', `clients:\n${first}  # - an example\npeople:\n`],
    ['nothing but a comment', 'clients:   # none yet\n', `clients:   # none yet\n${first}`],
    ['null', 'clients: ~\n', `clients:\n${first}`],
    ['no last line end', 'clients: []', `clients:\n${first.trimEnd()}`],
    ['a comment in brackets', 'clients: [ # none\n ]\n', `clients: [${flow} # none\n ]\n`],
    ['entries', `clients:\n${OLD}\n# People\npeople:\n`, `clients:\n${OLD}${written(2, 'B')}\n# People\npeople:\n`],
    ['a repeated key', `clients: []\nclients:\n${OLD}`, `clients: []\nclients:\n${OLD}${written(2, 'B')}`],
    [
      'a list at the margin',
      'clients:\n-   rule_id: x\n    name: No\n    replace_with: >-\n      y\n',
      `clients:\n-   rule_id: x\n    name: No\n    replace_with: >-\n      y\n${written(1, 'A', '')}`,
    ],
  ])('is all that changes in a file with %s', (_, before, after) => {
    expect(add(before, KUROGANE).yaml).toBe(HEAD + after);
  });

  it('goes into a file that is written as JSON', () => {
    expect(addToDictionary('{"schema_version": "client-redaction.v1"}', [KUROGANE], { label: 'f' }).yaml).toBe(
      `{"schema_version": "client-redaction.v1", clients: [${flow}]}`,
    );
  });

  it.each(['\r\n', '\r'])('gets the line end %j of its file', (lineEnd) => {
    const before = `${HEAD}clients: [] # none\n`.replaceAll('\n', lineEnd);
    const after = `${HEAD}clients: # none\n${first}`.replaceAll('\n', lineEnd);
    expect(addToDictionary(before, [KUROGANE], { label: 'f' }).yaml).toBe(after);
  });

  it('gets a marker that no dictionary has, and never two letters', () => {
    const takenMarkers = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `[Client_${letter}]`);
    const { additions } = addToDictionary(HEAD, [KUROGANE], { label: 'f', takenMarkers });
    expect(additions).toMatchObject([{ outcome: 'added', entry: { marker: '[Client_A2]' } }]);
  });

  it('reads back as it was typed', () => {
    const name = fc
      .string({ unit: fc.constantFrom(...'"\'\\#:[]{}*&!,\n\t 黒🎉', 'null', '1') })
      .map((text) => `${text}x`);
    fc.assert(
      fc.property(name, (typed) => parse(add('', { type: 'person', name: typed }).yaml).people[0].name === typed),
    );
  });
});

describe('a new alias', () => {
  it.each([
    ['', '    aliases: ["ヒバリ"]\n'],
    ['    aliases: # none\n', '    aliases: ["ヒバリ"] # none\n'],
    ['    aliases: []\n', '    aliases: ["ヒバリ"]\n'],
    ['    aliases: [ a, ] # one\n', '    aliases: [ a, "ヒバリ", ] # one\n'],
    ['    aliases:\n    - a # one\n', '    aliases:\n    - a # one\n    - "ヒバリ"\n'],
  ])('joins %j', (before, after) => {
    const { yaml, additions } = add(`clients:\n${OLD}${before}`, NEW_ALIAS);
    expect(yaml).toBe(`${HEAD}clients:\n${OLD}${after}`);
    expect(additions).toMatchObject([{ outcome: 'extended', entry: { ruleId: 'client-001' } }]);
  });

  it.each([
    ['an anchored list', `${OLD}    aliases: &both [a]\n  - {rule_id: b, name: b, aliases: *both, replace_with: b}\n`],
    [
      'a merged entry',
      '  - &b {rule_id: b, name: b, aliases: [a], replace_with: b}\n  - {<<: *b, rule_id: c, name: Hibari}\n',
    ],
  ])('is refused where %s would change other values', (_, rules) => {
    expect(() => add(`clients:\n${rules}`, NEW_ALIAS)).toThrow('edit the file by hand');
  });
});

describe('addToDictionary', () => {
  it.each([
    `clients:\n${OLD}`,
    `clients:\n${OLD.trimEnd()}`,
    `clients:\n${OLD}domains:`,
    `clients:\n${OLD}domains: []`,
  ])('makes several changes at the end of %j', (before) => {
    const names: NewName[] = [
      { type: 'person', name: '上条' },
      { type: 'domain', name: 'a.example' },
      KUROGANE,
      NEW_ALIAS,
    ];
    expect(parse(add(before, ...names, { ...KUROGANE, aliases: ['クロガネ'] }).yaml)).toMatchObject({
      clients: [{ aliases: ['ヒバリ'] }, { name: '黒金商会', aliases: ['クロガネ'] }],
      people: [{ rule_id: 'person-001', replace_with: '[Person_A]' }],
      domains: [{ name: 'a.example' }],
    });
  });

  it.each([
    ['Hibari', 'ＨＩＢＡＲＩ Inc.', 'already-listed'],
    ['株式会社黒金', '黑金', 'already-listed'],
    ['林株式会社', '林', 'added'],
    ['林健', '林 健', 'added'],
  ])('after %s, takes %s as %s', (listed, name, outcome) => {
    const { additions } = add('', { type: 'client', name: listed }, { type: 'client', name });
    expect(additions[1]?.outcome).toBe(outcome);
  });

  it.each([
    [' ', 'blank'],
    ['\u200b', 'blank'],
    ['黒'.repeat(1001), 'limit of 1000'],
  ])('refuses a name that would spoil the file (%#)', (name, cause) => {
    expect(() => add('', { type: 'client', name })).toThrow(cause);
  });
});
