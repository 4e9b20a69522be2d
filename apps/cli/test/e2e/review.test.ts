import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { CLI, fakeReviewer, machine, SAMPLE_PROJECTS, type Script } from '@sumikeshi/testing';
import { expect, test, vi } from 'vitest';

const SHOP = 'work/kurogane-shop';
const NOTHING = { hide: [], keep: [] };

async function setUp(notes: string, script: Script) {
  const reviewer = await fakeReviewer(script);
  const pc = machine({
    ...SAMPLE_PROJECTS,
    [`${SHOP}/Plans.md`]: notes,
    'home/.claude/rules/sumikeshi.yaml': reviewer.policy(),
  });
  const cwd = join(pc.folder, SHOP);
  const status = async () => JSON.parse((await pc.run(['review', '--status', '--format', 'json'], { cwd })).stdout)[0];
  return { pc, reviewer, cwd, status };
}

test('a run that is killed keeps what was finished, and the next sends only the rest', async () => {
  const notes = Array.from({ length: 8 }, (_, at) => `# 件${at}\n${'毎晩数える。'.repeat(400)}\n`).join('');
  const { pc, reviewer, cwd, status } = await setUp(notes, (_, turn) =>
    turn < 2 ? { reply: NOTHING } : new Promise(() => undefined),
  );
  const child = spawn(process.execPath, [CLI, 'review', '--yes'], { cwd, env: pc.env, stdio: 'ignore' });
  // A request takes another's place only once that one's reply is saved.
  await vi.waitFor(() => expect(reviewer.requests).toHaveLength(5), { timeout: 60_000 });
  child.kill('SIGKILL');
  await once(child, 'close');
  const finished = reviewer.requests
    .splice(0)
    .slice(0, 2)
    .flatMap(({ passages }) => passages);
  const { reviewed, waiting } = await status();
  expect(reviewed).toBe(finished.length);

  reviewer.script = () => ({ reply: NOTHING });
  expect((await pc.run(['review', '--yes'], { cwd })).status).toBe(0);
  expect(reviewer.requests.flatMap(({ passages }) => passages)).toHaveLength(waiting);
  expect(await status()).toMatchObject({ reviewed: reviewed + waiting, waiting: 0 });
});

test("two searches at once each get their result, and neither loses the other's review", async () => {
  let bothArrived;
  const both = new Promise((resolve) => (bothArrived = resolve));
  const { pc, cwd, status } = await setUp('# 棚卸\n火花で回す。\n# 返品\n灯台に送る。\n', async (_, turn) => {
    if (turn === 1) bothArrived();
    await both;
    return { reply: { hide: ['火花', '灯台'].map((text) => ({ text, kind: 'product' })), keep: [] } };
  });
  await pc.run(['review', '--on-demand'], { cwd });
  const searches = await Promise.all(
    ['棚卸', '返品'].map((query) => pc.run(['search', query, '-g', 'Tools', '--format', 'json'])),
  );
  expect(searches.map(({ stdout }) => JSON.parse(stdout).results)).toMatchObject([
    [{ snippet: '[Entity]で回す。', reviewed: true }],
    [{ snippet: '[Entity]に送る。', reviewed: true }],
  ]);
  expect(await status()).toMatchObject({ reviewed: 2 });
  expect(
    pc
      .read('../kurogane-shop/.claude/rules/sumikeshi-review.yaml')
      .match(/火花|灯台/g)
      .sort(),
  ).toEqual(['火花', '灯台']);
});
