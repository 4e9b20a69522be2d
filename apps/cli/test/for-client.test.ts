import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { machine } from './in-process.js';

async function renderExample(file: string, env = {}) {
  const pc = machine();
  cpSync(join(REPOSITORY, 'examples'), join(pc.folder, 'examples'), { recursive: true });
  const page = join(pc.folder, 'proposal.html');
  const args = ['render', '--template', 'plan-brief', '--data', `../${file}`, '--for-client', '--out', page];
  const ran = await pc.run(args, { cwd: join(pc.folder, 'examples/my-app'), env });
  return { ...ran, html: existsSync(page) ? readFileSync(page, 'utf8') : undefined };
}

test('the example for the client keeps its prices and its vendor, and loses its sources', async () => {
  const { status, stderr, html } = await renderExample('client-brief.json');
  expect([status, stderr]).toEqual([0, '']);
  for (const own of ['開発費 35万円', '株式会社ツバメ通信', 'こもれび音楽教室 森川先生']) expect(html).toContain(own);
  expect(html).not.toMatch(/Project_|ほかの案件|redacted|<mark/);
});

test.each([
  ['C', 'Leave it out'],
  ['ja_JP.UTF-8', '書かないでください'],
])("under %s, the user's own brief is blocked with each field and no name", async (LANG, remedy) => {
  const { status, stderr, html } = await renderExample('plan-brief.json', { LANG });
  expect([status, html]).toEqual([1, undefined]);
  expect(stderr.match(/^detected: \S+ in \S+/gm)).toEqual([
    'detected: dictionary-name in options[0].summary',
    'detected: dictionary-name in risks[0].description',
  ]);
  expect(stderr).toContain(remedy);
  expect(stderr).not.toMatch(/Norai|月守/i);
});
