import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDictionary } from '../src/dictionary-file.js';
import { abridge } from '../src/editing/abridge.js';
import { addToDictionary, removeFromDictionary } from '../src/index.js';

const STYLES = [
  (id: string) => `- rule_id: ${id}\n  name: Name${id} # a remark\n  replace_with: "[X_${id}]"`,
  (id: string) => `- { rule_id: ${id}, name: Name${id},\n    replace_with: x }\n\n# A comment\n# - between`,
  (id: string) => `-\n  rule_id: ${id}\n  replace_with: x\n  name: Name${id}\n  aliases:\n  - Other${id}`,
  (id: string) => `- rule_id: ${id}\n  replace_with: x\n  name: >-\n    Name${id}`,
];
const COUNT = 105;

const files = fc
  .record({
    styles: fc.array(fc.constantFrom(...STYLES), { minLength: 1, maxLength: 5 }),
    indent: fc.constantFrom('', '  ', '    '),
    lineEnd: fc.constantFrom('\n', '\r\n'),
    isEnded: fc.boolean(),
  })
  .map(({ styles, indent, lineEnd, isEnded }) => {
    const list = (prefix: string) =>
      Array.from({ length: COUNT }, (_, at) => styles[at % styles.length]!(`${prefix}${at}`))
        .join('\n')
        .replace(/^(?=[ -])/gm, indent);
    const text = `schema_version: client-redaction.v1\npeople: # ours\n${list('p')}\nclients:\n${list('c')}`;
    return (isEnded ? `${text}\n` : text).replaceAll('\n', lineEnd);
  });
/** An anchor makes the whole file be parsed, and changes nothing else. */
const withAnchor = (yaml: string) => yaml.replace('schema_version: ', '$&&a ');

describe('a file of many entries', () => {
  it('is edited in a short copy, just as it would be whole', () => {
    fc.assert(
      fc.property(files, fc.nat(COUNT - 1), (yaml, at) => {
        const names = [
          { type: 'client', name: '黒金商会' },
          { type: 'person', name: `Namep${at}`, aliases: ['ヒバリ'] },
          { type: 'domain', name: 'kurogane.example' },
        ] as const;
        const add = (text: string) => addToDictionary(text, names, { label: 'dict.yaml' }).yaml;
        expect(abridge(yaml, parseDictionary(yaml, ''), new Set()).entries).toHaveLength(4);
        expect(withAnchor(add(yaml))).toBe(add(withAnchor(yaml)));
      }),
      { numRuns: 25 },
    );
  });

  it('has a name removed in a short copy, just as it would be whole', () => {
    const name = fc.tuple(
      fc.constantFrom('c', 'Namep', 'Otherc'),
      fc.oneof(fc.nat(COUNT - 1), fc.constantFrom(0, 1, COUNT - 1)),
    );
    fc.assert(
      fc.property(files, name, (yaml, parts) => {
        const remove = (text: string) => removeFromDictionary(text, parts.join(''), { label: 'dict.yaml' }).yaml;
        expect(withAnchor(remove(yaml))).toBe(remove(withAnchor(yaml)));
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  it('gives a fault its place in the whole file', () => {
    const [yaml] = fc.sample(files, 1);
    const tooLong = [{ type: 'client', name: 'x'.repeat(1001) }] as const;
    expect(() => addToDictionary(yaml!, tooLong, { label: 'dict.yaml' })).toThrow(`clients[${COUNT}].name is longer`);
  });
});
