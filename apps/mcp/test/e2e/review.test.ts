import { fakeReviewer, machine, SAMPLE_PROJECTS, type Script } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { connect } from './built-server.js';

const SEARCH = { query: '棚卸', cross_project_group: 'Tools' };

async function setUp(script: Script) {
  const reviewer = await fakeReviewer(script);
  const host = machine({
    ...SAMPLE_PROJECTS,
    'work/kurogane-shop/Plans.md': '# 棚卸\n棚卸は火花で回す。\n',
    'home/.claude/rules/sumikeshi.yaml': reviewer.policy(),
  });
  const server = await connect(host);
  return { host, reviewer, server };
}

test('a running server sees a new yes, reports progress, and sends nothing for the second search', async () => {
  const { host, reviewer, server } = await setUp(() => ({
    reply: { hide: [{ text: '火花', kind: 'product' }], keep: [] },
  }));
  expect((await server.call('search', SEARCH)).results).toMatchObject([{ reviewed: false }]);
  await host.run(['review', '-g', 'Tools', '--on-demand']);
  const heard = [];
  const onprogress = ({ progress, total }) => heard.push([progress, total]);
  const { structuredContent } = await server.client.callTool({ name: 'search', arguments: SEARCH }, { onprogress });
  expect(structuredContent.results).toMatchObject([{ snippet: '棚卸は[Entity]で回す。', reviewed: true }]);
  expect(heard).toEqual([
    [0, 1],
    [1, 1],
  ]);
  expect(await server.call('search', SEARCH)).toEqual(structuredContent);
  expect(reviewer.requests).toHaveLength(1);
});

test("a reviewer's error, which quotes the notes, reaches neither the model nor the server's log", async () => {
  const { host, server } = await setUp(() => ({ status: 401 }));
  const [{ id }] = (await (await connect(host)).call('search', SEARCH)).results;
  await host.run(['review', '-g', 'Tools', '--on-demand']);
  expect(await server.call('search', SEARCH)).toMatchObject({
    results: [],
    warnings: [expect.stringContaining('left out')],
  });
  expect(await server.fail('read_result', { id, cross_project_group: 'Tools' })).toMatch(
    /^review-failed: .*\nreviewer-logged-out: /,
  );
  expect(JSON.stringify(await server.close())).not.toMatch(/火花|kurogane/);
});
