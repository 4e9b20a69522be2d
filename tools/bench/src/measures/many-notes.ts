import { setTimeout } from 'node:timers/promises';
import { CLI, DEMO_GROUP, type Bench, type Run } from '../bench.js';
import { nextNote, nextQuery, SETTLING_MS } from '../notes.js';
import { interleave, time } from '../sampling.js';
import { withServer, type Server } from '../server.js';
import { MEGABYTE, timesRow, type Row } from '../table.js';

const ROUNDS = 9;
/** Enough for the heap to fill with garbage and be collected. */
const SERVER_ROUNDS = 41;
const NOTES_PER_FOLDER = 1000;
/** The most that one project may have, less room for the demo's own. */
const MOST_NOTES = 100_000 - 10;
const LONG_SECTION_BYTES = 7 * MEGABYTE;

/** A copy of the demo in which one other member has all these notes as well. Gives the folder to search from. */
async function demoWith(bench: Bench, count: number, note: () => string): Promise<string> {
  const name = `demo-with-${count}`;
  const root = bench.copyDemo(name);
  for (let at = 0; at < count; at++) {
    bench.write(`${name}/noraicorp/.claude/memory/${Math.floor(at / NOTES_PER_FOLDER)}/note-${at}.md`, note());
  }
  await setTimeout(SETTLING_MS);
  return root;
}

function search(bench: Bench, cwd: string, env = {}): Run {
  return bench.run([CLI, 'search', nextQuery(bench), '--cross-project-group', DEMO_GROUP], { cwd, env });
}

/** The searches after the first, which makes the indexes, against the demo's. */
async function againstDemo(bench: Bench, cwd: string, what: string, target: number | undefined): Promise<Row[]> {
  const env = bench.emptyCache();
  search(bench, bench.demo, env);
  search(bench, cwd, env);
  const { demo, indexed } = await interleave(ROUNDS, {
    demo: () => search(bench, bench.demo, env).ms,
    indexed: () => search(bench, cwd, env).ms,
  });
  return [timesRow([`CLI search, ${what}, indexed`, indexed], ['the demo', demo], target)];
}

export async function measureIndexedSearch(bench: Bench): Promise<Row[]> {
  return againstDemo(bench, await demoWith(bench, 20_000, () => nextNote(bench)), '20,000 notes', 2.5);
}

export async function measureLongSection(bench: Bench): Promise<Row[]> {
  const longNote = (): string => {
    let text = '# 経緯\n\n';
    while (Buffer.byteLength(text) < LONG_SECTION_BYTES) text += `${bench.writer.text(MEGABYTE / 64)}\n`;
    return text;
  };
  return againstDemo(bench, await demoWith(bench, 1, longNote), 'a 7 MB section', undefined);
}

/** The indexes are made by an earlier process, whose memory is reported too. */
export async function measureLargeServer(bench: Bench): Promise<Row[]> {
  const smallRoot = await demoWith(bench, 10_000, () => nextNote(bench));
  const largeRoot = await demoWith(bench, MOST_NOTES, () => nextNote(bench));
  search(bench, smallRoot);
  const first = search(bench, largeRoot);
  const ask = (server: Server): Promise<number> =>
    time(() => server.call('search', { query: nextQuery(bench), cross_project_group: DEMO_GROUP }));
  return withServer(bench, smallRoot, (smallServer) =>
    withServer(bench, largeRoot, async (largeServer) => {
      const contenders = { small: () => ask(smallServer), large: () => ask(largeServer) };
      await interleave(1, contenders);
      const { small, large } = await interleave(SERVER_ROUNDS, contenders);
      const peak = await largeServer.bytes('peak');
      const memory = { against: "the server's limit", unit: 'bytes', baseline: 512 * MEGABYTE } as const;
      const [warm, cold] = ['Warm MCP search, 100,000 notes', 'First search, 100,000 notes'];
      return [
        timesRow([`${warm}: time`, large], ['10,000 notes', small], 12),
        { ...memory, measure: `${warm}: peak memory`, value: peak, target: 1 },
        { ...memory, measure: `${cold}: peak memory`, value: first.peakBytes, target: 1 },
      ];
    }),
  );
}
