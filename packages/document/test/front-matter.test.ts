import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseFrontMatter, splitFrontMatter, type FrontMatter } from '../src/markdown/front-matter.js';

const KEYS = ['title', 'tags', 'a-b', 'null'];
const fieldsOf = ({ body, field }: FrontMatter) => [body, ...KEYS.map(field)];

it('reads plain front matter as the YAML parser does', () => {
  const words = ['a', '認証', '2026-04-01', ' ', ', ', 'x_y'];
  const signs = [...':#"\'[]{},-?&*!|>%@`\\\t\r\u3000\u0085\u2028\ufeff', ': ', ' #'];
  const textOf = (units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 5 });
  const text = fc.oneof(textOf(words), textOf([...words, ...words, ...words, ...signs]));
  const around = fc.constantFrom(['', ''], ['a', ''], ['"', '"'], ["'", "'"], ['[', ']'], ['[a', ']']);
  const line = fc
    .tuple(fc.constantFrom(...KEYS), fc.constantFrom(': ', ': ', ':  ', ':'), around, text)
    .map(([key, colon, [open, close], value]) => `${key}${colon}${open}${value}${close}\n`);
  const property = fc.property(fc.array(line, { maxLength: 3 }), (lines) => {
    const note = `---\n${lines.join('')}---\n本文`;
    expect(fieldsOf(splitFrontMatter(note))).toEqual(fieldsOf(parseFrontMatter(note)));
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
