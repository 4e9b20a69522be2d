import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, machine, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { connect } from './built-server.js';

const SEARCH = { query: '認証', cross_project_group: 'Tools' };

/** Loaded into the server, it writes to stderr each path that is handed to `node:fs`. */
const FILE_SPY = `
const fs = require('node:fs');
for (const api of [fs, fs.promises]) {
  for (const name of Object.keys(api).filter((key) => /^(open|read|l?stat|realpath|exists)/.test(key))) {
    const real = api[name];
    api[name] = Object.assign((path, ...rest) => (process.stderr.write(path + '\\n'), real(path, ...rest)), real);
  }
}
require('node:module').syncBuiltinESMExports();
`;

test('with no group, no other project is touched, and nothing is redacted or logged', async () => {
  const host = machine({ ...SAMPLE_PROJECTS, 'spy.cjs': FILE_SPY });
  const server = await connect(host, {}, ['--require', join(host.folder, 'spy.cjs')]);
  expect(await server.call('search', { query: '認証' })).toMatchObject({
    results: [{ project: 'app', current: true, snippet: '認証は合言葉を使わない。NoraiCorp の案件と同じ。' }],
    warnings: [],
  });
  const { stderr: touched } = await server.close();
  expect(touched).toContain('work/app/.claude/memory/decisions.md');
  expect(touched).not.toMatch(/kurogane|hibari/);
  expect(existsSync(join(host.root, '.claude/state'))).toBe(false);
});

test('50 searches at once give 50 whole audit lines, and each its own answer', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const servers = await Promise.all([connect(host), connect(host)]);
  const queries = Array.from({ length: 50 }, (_, at) => `認証 ${at}`);
  const answers = await Promise.all(queries.map((query, at) => servers[at % 2].call('search', { ...SEARCH, query })));
  expect(answers.map(({ query }) => query)).toEqual(queries);
  const hashes = host.auditLines().map((line) => line.query_hash);
  expect(hashes.sort()).toEqual(queries.map(host.hashOf).sort());
  expect((await host.run(['audit', 'verify'])).status).toBe(0);
  expect(listFiles(join(host.root, '.claude/state/audit'))).toHaveLength(2);
});
