import { join } from 'node:path';
import { tempFolder } from '@sumikeshi/testing';
import { SumikeshiError } from '@sumikeshi/text';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { parseConfig, readConfigFile } from '../src/index.js';

const client = z.strictObject({ name: z.string(), aliases: z.array(z.string()).optional() });
const schema = z.strictObject({ schema_version: z.literal('v1').optional(), clients: z.array(client) });

function failureOf(text: string, against: z.ZodType = schema): SumikeshiError | undefined {
  try {
    parseConfig(text, against, 'f.yaml');
    return undefined;
  } catch (error) {
    if (error instanceof SumikeshiError) return error;
    throw error;
  }
}

describe('a valid file', () => {
  it.each([
    ['block style', 'clients:\n- name: 黒金\n'],
    ['flow style', '{clients: [{name: 黒金}]}'],
    ['a list closed at the margin', 'clients: [\n  {name: 黒金},\n]\n'],
    ['CRLF', 'clients:\r\n  - name: 黒金\r\n'],
    ['CR', 'clients:\r  - name: 黒金\r'],
    ['a byte order mark', '\ufeffclients:\n  - name: 黒金'],
    ['document markers', '%YAML 1.1\n---\nclients:\n  - name: 黒金\n...\n'],
    ['a merge key', 'clients:\n  - <<: [{name: 黒金}]\n'],
    ['an example uncommented below its empty list', 'clients: []\nclients:\n  - name: 黒金\n'],
  ])('opens with %s', (_, text) => {
    expect(parseConfig(text, schema, 'f.yaml')).toEqual({ clients: [{ name: '黒金' }] });
  });

  it('may use one anchor in thousands of entries', () => {
    const text = `clients:\n  - &first {name: a}\n${'  - <<: *first\n'.repeat(2000)}`;
    expect(parseConfig(text, schema, 'f.yaml').clients).toHaveLength(2001);
  });

  it('may be saved as UTF-16', () => {
    const folder = tempFolder({ 'f.yaml': Buffer.from('\ufeffclients: [{name: 黒金}]', 'utf16le') });
    expect(readConfigFile(join(folder, 'f.yaml'), schema)).toEqual({ clients: [{ name: '黒金' }] });
  });
});

describe('a fault', () => {
  it.each([
    ['', '1:1: the file is empty'],
    ['Kurogane', '1:1: the file must be a mapping'],
    ['clients:', '1:1: clients is empty; write [] for an empty list'],
    ['clients: Kurogane', '1:1: clients must be a list'],
    ['clients: []\nschema_version: Kurogane', '2:1: schema_version must be v1'],
    ['clients:\n  - aliases: [Kurogane]', '2:5: clients[0].name is missing'],
    ['clients:\n  - name: [Kurogane]', '2:5: clients[0].name must be text; put it in quotes'],
    ['clients:\r\n  - name: Kurogane\r\n    aliases: [a, 109]', '3:18: clients[0].aliases[1] must be text'],
    ['client:\n  - name: Kurogane', '1:1: unknown key "client"; did you mean "clients"?'],
    ['clients:\n  - {name: a, alias: Kurogane}', '2:15: unknown key "alias"; did you mean "aliases"?'],
    ['clients: []\nschemaVersion: v1', '2:1: unknown key "schemaVersion"; did you mean "schema_version"?'],
    ['clients:\n  - Nami: Kurogane', '2:5: unknown key; did you mean "name"?'],
    ['clients: []\nKurogane: x', '2:1: unknown key; the keys here are schema_version, clients'],
    ['clients: []\n__proto__: {Kurogane: 1}', '2:1: unknown key'],
    ['clients: [{name: Kurogane}]\nclients: []', '2:1: this key is given twice'],
    ['clients:\n\t- name: Kurogane', '2:1: not valid YAML: indent with spaces, not tabs'],
    ['clients:\n  - name: Kurogane: East', '2:11: not valid YAML: the indentation is wrong, or a value with ": "'],
    ['clients:\n  - name: "Kurogane', '2:20: not valid YAML: a closing quote'],
    ['clients:\n  - name: "C:\\Kurogane"', '2:14: not valid YAML: a backslash'],
    ['clients:\n  - name: @Kurogane', '2:11: not valid YAML: a value that starts with a symbol needs quotes'],
    ['clients:\n  - name: !Kurogane', '2:11: not valid YAML: a value that starts with "!" needs quotes'],
    ['clients:\n  - name: *Kurogane', '2:11: no anchor has this name'],
    ['clients: &Kurogane\n  - *Kurogane', '2:5: this alias is inside its own anchor'],
    ['clients:\n  - <<: Kurogane', '2:5: "<<" can merge only a mapping'],
    ['clients: []\n---\nKurogane: 1', '2:1: not valid YAML: a second document starts here'],
    ['clients:\n\u3000- name: Kurogane', '(this line is indented with a full-width space)'],
    ['```yaml\nclients: []\n```', '(this line is a Markdown code fence)'],
    ['schema_version:\u00a0v1\nclients: []', '(this line has a no-break space)'],
    ['clients:\n  - name：Kurogane', '(this line has a full-width colon)'],
    ['clients:\n  - name:\u3000Kurogane', '(this line has a full-width space after its colon)'],
  ])('in %j is placed and explained without the name', (text, expected) => {
    const { code, message } = failureOf(text)!;
    expect(code).toBe('invalid-config');
    expect(message).toMatch(/^f\.yaml:\d+:\d+: /);
    expect(message).toContain(expected);
    expect(message).not.toMatch(/kurogane|nami/i);
  });

  it('shows its line in the detail, for the owner', () => {
    expect(failureOf('clients:\n  - name: [Kurogane]\n')?.detail).toBe('2 |   - name: [Kurogane]');
  });

  it('is listed with the others, up to ten', () => {
    const lines = failureOf(`clients:\n${'  - 1\n'.repeat(13)}`)!.message.split('\n');
    expect(lines.slice(9)).toEqual([expect.stringContaining('f.yaml:11:5: clients[9]'), 'f.yaml: and 3 more']);
  });

  it('never crashes the reader or quotes a name, whatever the text', () => {
    const signs = [...'[]{}:,-?*&!|>%@#"\'\\\t\r', '\n', '\n  ', ': ', '- ', ' ', '<<: ', '---\n', '!!set ', '!!omap '];
    const unit = fc.constantFrom(...signs, 'clients', 'name', 'Kurogane', '&Kurogane ', '*Kurogane ');
    const property = fc.property(fc.string({ unit, maxLength: 14 }), (text) => {
      expect(failureOf(text)?.message ?? 'f.yaml:1:1:').toMatch(/^f\.yaml:\d+:\d+:(?![^]*Kurogane)/);
    });
    fc.assert(property, { numRuns: 3000 });
  });
});

describe('the limits', () => {
  const doubling = Array.from({ length: 40 }, (_, at) => `k${at + 1}: &a${at + 1} [*a${at}, *a${at}]`).join('\n');

  it.each([
    ['brackets', '['.repeat(1_000_000), 'limit of 100 levels'],
    ['lists', '- '.repeat(1_000_000), 'limit of 100 levels'],
    ['aliases that double', `k0: &a0 x\n${doubling}`, 'limit of 4000000 characters'],
    ['too many aliases', `- &a x\n${'- *a\n'.repeat(10_001)}`, 'f.yaml:10002:3: there are more aliases than the limit'],
  ])('refuse %s', (_, text, cause) => {
    expect(failureOf(text, z.unknown())?.message).toContain(cause);
  });

  it('refuse a file of over 8 MiB', () => {
    const path = join(tempFolder({ 'f.yaml': '#'.repeat(8 * 1024 * 1024 + 1) }), 'f.yaml');
    expect(() => readConfigFile(path, schema, { label: 'rules' })).toThrow('rules: larger than the limit of 8 MiB');
  });
});
