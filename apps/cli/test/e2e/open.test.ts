import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, machine, SAMPLE_PROJECTS, writeFiles } from '@sumikeshi/testing';
import { expect, test, vi } from 'vitest';

const SEARCH = ['search', '認証', '--cross-project-group', 'Tools'];
const sample = (files = {}) => machine({ ...SAMPLE_PROJECTS, ...files });

test('--open alone keeps the page, which holds the query, out of the project', async () => {
  const pc = sample({ 'tmp/': '' });
  await pc.run([...SEARCH, '--open'], { env: { PATH: '', TMPDIR: join(pc.folder, 'tmp') } });
  const pages = (folder) => listFiles(folder).filter((file) => file.endsWith('.html'));
  expect([pages(pc.root).length, pages(join(pc.folder, 'tmp')).length]).toEqual([0, 1]);
});

test('--open hands the page to the browser as one argument, through no shell', async () => {
  const pc = sample();
  const script = `#!/bin/sh\nprintf '%s' "$1" > "${pc.folder}/opened"\n`;
  writeFiles(pc.folder, { 'bin/xdg-open': script, 'bin/open': script });
  for (const name of ['xdg-open', 'open']) chmodSync(join(pc.folder, 'bin', name), 0o755);
  await pc.run([...SEARCH, '--open', '--out', 'a $(b); c.html'], { env: { PATH: join(pc.folder, 'bin') } });
  await vi.waitFor(() => expect(pc.read('../../opened')).toBe(join(pc.root, 'a $(b); c.html')), 20_000);
});

test('--open still writes the page when no program can open it, and says so', async () => {
  const pc = sample();
  const outcome = await pc.run([...SEARCH, '--open', '--out', 'a.html'], { env: { PATH: pc.home } });
  expect(outcome).toMatchObject({ status: 0, stderr: expect.stringContaining('no program could be run to open it') });
  expect(pc.read('a.html')).toContain('</html>');
});
