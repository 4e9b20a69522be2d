import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { tempFolder } from '@sumikeshi/testing';
import { filesSource, type Archive } from '../src/index.js';

const filing = { version: '1', keysOf: () => new Map([['any', '']]) };

async function archiveIn(root: string): Promise<Archive> {
  // A file that was saved a moment ago might yet change unseen.
  await setTimeout(80);
  const reading = await filesSource({ home: root, env: {} }).read({ query: '', projects: [{ name: 'p', root }] });
  return (await reading.archiveOf(0, filing))!;
}

it('has a digest that lasts until a note changes, and none once a note is found edited or unreadable', async () => {
  const root = tempFolder({ 'docs/adr/a.md': '# 配色\n白。' });
  const first = await archiveIn(root);
  const { digest } = first;
  expect(digest).toMatch(/^[0-9a-f]{64}$/);
  expect((await archiveIn(root)).digest).toBe(digest);

  writeFileSync(join(root, 'docs/adr/a.md'), '# 配色\n黒。');
  expect([...first.withAll(['any'])]).toHaveLength(1);
  expect(first.digest).toBeUndefined();
  expect([digest, undefined]).not.toContain((await archiveIn(root)).digest);

  writeFileSync(join(root, 'docs/adr/b.md'), 'a\0b\0\0\0');
  expect((await archiveIn(root)).digest).toBeUndefined();
});
