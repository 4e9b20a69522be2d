import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { currentMember } from '@sumikeshi/group-config';
import { openProject } from '@sumikeshi/project';
import { machine } from '@sumikeshi/testing';
import { applySpans } from '@sumikeshi/text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hideWord, loadReview, passagesOf } from '../src/index.js';
import { parseReview } from '../src/stored/load.js';

const FILE = '.claude/rules/sumikeshi-review.yaml';

function opened(files = {}) {
  const pc = machine(files);
  return { pc, open: () => openProject({ cwd: pc.root, home: pc.home, env: pc.env }) };
}

test('any word is stored as it was given, whatever YAML makes of its signs', async () => {
  const { pc, open } = opened();
  const signs = fc.string({
    unit: fc.constantFrom(...'"\'\\#:,{}[]&*!|>%\n\t\r\0\x7f\x85\u2028\ufeff\ufffd😀 '),
    maxLength: 8,
  });
  const words = fc.sample(signs, 40).map((middle, at) => `語${at}${middle}語`);
  for (const word of words) await hideWord(open(), word, 'company');
  expect(parseReview(open(), pc.read(FILE), 'review').hide.map(({ text }) => text)).toEqual(words);
});

test('edits that are made at once are all kept', async () => {
  const { pc, open } = opened();
  const words = Array.from({ length: 12 }, (_, at) => `語${at}番`);
  await Promise.all(words.map((word) => hideWord(open(), word, 'company')));
  expect(words.filter((word) => !pc.read(FILE).includes(word))).toEqual([]);
});

test('a file in the first released form opens whole', () => {
  const fixture = (name: string) => readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8');
  const { open } = opened({
    [`work/app/${FILE}`]: fixture('sumikeshi-review.v1.yaml'),
    'home/.claude/sumikeshi/review.key': '01'.repeat(32),
  });
  const project = open();
  const review = loadReview(project, currentMember(project));
  const [shown, withheld] = ['蓮見さんが火花を sesame で開く。', '値引きは三割。'].map(
    (text) => passagesOf({ title: '棚卸', headings: ['倉庫'], location: 'Plans.md', text })[0],
  );
  expect([shown, withheld].map((passage) => review.stateOf(passage))).toEqual(['reviewed', 'withheld']);
  expect(review.keepsIn([shown])).toEqual(['黒瀬', '蓮見']);
  expect(applySpans(shown.body, review.finderFor()(shown.body))).toBe(
    '蓮見さんが[Entity]を [REDACTED_SECRET] で開く。',
  );
});
