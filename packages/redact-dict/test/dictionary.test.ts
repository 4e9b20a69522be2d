import { join } from 'node:path';
import { tempFolder } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { compileDictionary, readDictionary } from '../src/index.js';
import { entry } from './sample-dictionary.js';

function read(sections: string) {
  const folder = tempFolder({ 'dict.yaml': `schema_version: client-redaction.v1\n${sections}\n` });
  return readDictionary(join(folder, 'dict.yaml'), { label: 'dict.yaml' });
}

const rule = (name: string) => `{rule_id: a, name: ${name}, replace_with: x}`;

describe('readDictionary', () => {
  it('opens a file in the released format', () => {
    expect(readDictionary(join(import.meta.dirname, 'fixtures/client-redaction.v1.yaml'))).toEqual([
      {
        ruleId: 'client-001',
        type: 'client',
        name: '株式会社クロガネ商会',
        aliases: ['Kurogane'],
        marker: '[Client_A]',
      },
      { ruleId: 'client-002', type: 'client', name: 'クロガネ物流', aliases: [], marker: '[Client_A]' },
      { ruleId: 'client-003', type: 'client', name: 'Hibari & Co.', aliases: [], marker: '某社' },
    ]);
  });

  it('gives each entry the type of its section', () => {
    expect([...read(`people: [${rule('x')}]`), ...read(`domains: [${rule('x')}]`)]).toMatchObject([
      { type: 'person' },
      { type: 'domain' },
    ]);
  });

  it.each([
    [`client: [${rule('黒金')}]`, '2:1: unknown key "client"; did you mean "clients"?'],
    [`clients: [${rule('"　\u200b"')}]`, '2:24: clients[0].name must not be blank'],
    [`clients: [${rule('黒'.repeat(1001))}]`, '2:24: clients[0].name is longer than the limit of 1000 characters'],
    [`clients: [${rule('黒金')}]\npeople: [${rule('黒川')}]`, '3:11: people[0].rule_id is a duplicate'],
    ['clients: [{rule_id: a, name: 黒金}]', '2:11: clients[0].replace_with is missing'],
  ])('refuses a faulty file, quoting no name (%#)', (sections, cause) => {
    expect(() => read(sections)).toThrow(expect.objectContaining({ message: `dict.yaml:${cause}` }));
  });
});

describe('compileDictionary', () => {
  it('reports where a name is and which rule found it, never the text', () => {
    expect(
      compileDictionary([[{ ...entry('黒金'), ruleId: 'r1', aliases: ['Kurogane'] }]]).findSpans('a KUROGANE'),
    ).toEqual([{ start: 2, end: 10, layer: 'dict', type: 'client', reason: 'r1', marker: '[Client_A]' }]);
  });

  it('finds nothing with no entries', () => {
    expect(compileDictionary([]).findSpans('黒金')).toEqual([]);
  });

  it.each([
    ['different names in two files', [['黒金'], ['白銀'], ['青銅']], ['[Client_A]', '[Client_A_2]', '[Client_A_3]']],
    ['one name in two spellings', [['黒金商会'], ['(株)黑金商会']], ['[Client_A]', '[Client_A]']],
    ['names that share it within a file', [['黒金'], ['白銀', '青銅']], ['[Client_A]', '[Client_A_2]', '[Client_A_2]']],
  ])('settles one marker for %s', (_, files, markers) => {
    const { entries } = compileDictionary(files.map((names) => names.map((name) => entry(name))));
    expect(entries.map(({ marker }) => marker)).toEqual(markers);
  });

  it('replaces a marker that would show a listed name, and warns without it', () => {
    const { markers, warnings } = compileDictionary([[entry('黒金', '[Client_Hibari]'), entry('Hibari', '某社')]]);
    expect(markers).toEqual(['[Client_A]', '某社']);
    expect(warnings).toMatchObject([{ code: 'marker-holds-name', message: expect.not.stringContaining('Hibari') }]);
  });

  it('finds a whole-word entry only as a word, even spelt exactly', () => {
    const spans = compileDictionary([[{ ...entry('ec'), wholeWord: true }]]).findSpans('check ec');
    expect(spans).toMatchObject([{ start: 6, end: 8 }]);
  });
});
