import { readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { MessageChannel, Worker } from 'node:worker_threads';
import { describe, expect, it, vi } from 'vitest';
import { tempFolder } from '@sumikeshi/testing';
import { filesSource, serveFiling, type FilesOptions, type Filing, type ReadableSource } from '../src/index.js';

vi.mock('node:os', async (original) => ({ ...(await original<object>()), availableParallelism: () => 2 }));

const COUNT = 48;
/** It makes a note cost much, by its size, and take little time. */
const PADDING = '\n   '.repeat(16 * 1024);
const NAMES = Array.from({ length: COUNT }, (_, at) => `note${at + 100}`);
const WHOLE = { hits: NAMES, filed: NAMES };

/** It remembers the name in each text that it files. */
function newFiling(moreKeys = 0): Filing & { seen: string[] } {
  const seen: string[] = [];
  return {
    version: '1',
    seen,
    keysOf(text, visitShort) {
      const [name] = /note\d+/.exec(text)!;
      seen.push(name);
      for (let key = 1; key <= moreKeys; key++) visitShort!(key, Number(name.slice('note'.length)), 0);
      return new Map([['any', '']]);
    },
  };
}

async function largeProject() {
  const root = tempFolder(
    Object.fromEntries(NAMES.map((name) => [`docs/adr/${name}.md`, `# ${name}\n配色${PADDING}`])),
  );
  const index = { folder: join(tempFolder(), 'index'), key: Buffer.alloc(32) };
  // A file that was saved a moment ago is not trusted to the index.
  await setTimeout(80);
  const open = (more: Partial<FilesOptions> = {}) => filesSource({ home: root, env: {}, index, ...more });
  async function search(source: ReadableSource, filing: Filing = newFiling(), signal?: AbortSignal) {
    const projects = [{ name: 'p', root }];
    const reading = await source.read({ query: '配色', projects, signal, filing: async () => filing });
    const archive = await reading.archiveOf(0, filing);
    return {
      hits: reading.best(100).matches.map(({ hit }) => hit.title),
      filed: Array.from(archive!.withAll(['any']), ({ text }) => /note\d+/.exec(text)![0]),
    };
  }
  /** Stops a search once some notes are done, and gives how many. */
  async function interrupt(): Promise<number> {
    const stop = new AbortController();
    const source = open({ onProgress: (done) => done >= COUNT / 3 && stop.abort(done) });
    return search(source, newFiling(), stop.signal).then(
      () => NaN,
      (done: number) => done,
    );
  }
  const files = (ending: string) => readdirSync(index.folder).filter((name) => name.endsWith(ending));
  return { root, folder: index.folder, open, search, interrupt, files };
}

describe('long indexing', () => {
  it('tells its progress, lets other work run, and is not done again', async () => {
    const { open, search } = await largeProject();
    const heard: number[][] = [];
    const onProgress = (...figures: number[]) => void heard.push(figures);
    const small = { query: '配色', projects: [{ name: 's', root: tempFolder({ 'CLAUDE.md': '配色' }) }], limit: 1 };
    const source = open({ onProgress });
    const large = search(source);
    await source.search(small);
    expect(heard.at(-1)![0]).toBeLessThan(COUNT);
    expect(await large).toEqual(WHOLE);
    expect(heard.at(-1)).toEqual([COUNT + 1, COUNT + 1]);

    const [filing, startThread, before] = [newFiling(), vi.fn(), heard.length];
    expect(await search(open({ onProgress, startThread }), filing)).toEqual(WHOLE);
    await source.search(small);
    expect([filing.seen, startThread.mock.calls, heard.length]).toEqual([[], [], before]);
  });

  it('goes on from where it was stopped, and leaves no segment behind', async () => {
    const { open, search, interrupt, files } = await largeProject();
    const done = await interrupt();
    expect(done).toBeLessThan(COUNT);
    expect(files('.index')).toEqual([]);
    const filing = newFiling();
    expect(await search(open(), filing)).toEqual(WHOLE);
    expect(filing.seen).toEqual(NAMES.slice(done));
    expect([files('.index').length, files('.segment')]).toEqual([2, []]);
  });

  it('trusts no segment that is cut short, and no note that was edited after it was saved', async () => {
    const { root, folder, open, search, interrupt, files } = await largeProject();
    await interrupt();
    truncateSync(join(folder, files('.segment')[0]!), 200);
    writeFileSync(join(root, `docs/adr/${NAMES[0]}.md`), `# ${NAMES[0]}\n罫線`);
    expect(await search(open())).toEqual({ hits: NAMES.slice(1), filed: NAMES });
  });

  it('is shared by two calls, and goes on for one when the other is cancelled', async () => {
    const { open, search } = await largeProject();
    const [source, filing] = [open({ index: undefined }), newFiling()];
    expect(await Promise.all([search(source, filing), search(source, filing)])).toEqual([WHOLE, WHOLE]);
    expect(filing.seen).toEqual(NAMES);

    const stop = new AbortController();
    const other = open({ onProgress: (done) => done > 0 && stop.abort() });
    const outcomes = await Promise.allSettled([search(other, filing, stop.signal), search(other, filing)]);
    expect(outcomes).toMatchObject([{ status: 'rejected' }, { value: WHOLE }]);
  });

  it('is right for two sources that share a folder, also when the index is too large to hold', async () => {
    const { open, search, files } = await largeProject();
    const both = [open(), open()].map((source) => search(source, newFiling(20_000)));
    expect(await Promise.all(both)).toEqual([WHOLE, WHOLE]);
    expect(files('.segment')).toEqual([]);
    expect(await search(open())).toEqual(WHOLE);
  });

  it('loses no note when the cache is emptied while a large index is made', async () => {
    const { folder, open, search } = await largeProject();
    const filing = newFiling(30_000);
    const onProgress = (done: number) => done === COUNT && rmSync(folder, { recursive: true, force: true });
    expect(await search(open({ onProgress }), filing)).toEqual(WHOLE);
    expect(filing.seen.length).toBeGreaterThan(COUNT);
  });
});

describe('the second thread', () => {
  it('shares the archive with this one', async () => {
    const { open, search } = await largeProject();
    const [here, there] = [newFiling(), newFiling()];
    const { port1, port2 } = new MessageChannel();
    serveFiling(port2, there);
    const startThread = () => Object.assign(port1, { terminate: () => port1.close() }) as unknown as Worker;
    expect(await search(open({ startThread }), here)).toEqual(WHOLE);
    expect(there.seen).not.toEqual([]);
    expect([...here.seen, ...there.seen].sort()).toEqual(NAMES);
  });

  const running = (script: string) => () => new Worker(script, { eval: true });
  it.each<[string, () => Worker]>([
    ['is refused', () => new Worker('not a path')],
    ['has no script', () => new Worker(new URL('missing.js', import.meta.url))],
    ['throws', running('throw new Error()')],
    ['ends with work in hand', running("require('worker_threads').parentPort.on('message', () => process.exit())")],
  ])('loses no note when it %s', async (_, start) => {
    const { open, search } = await largeProject();
    const startThread = vi.fn(start);
    expect(await search(open({ startThread }))).toEqual(WHOLE);
    expect(startThread).toHaveBeenCalledTimes(1);
  });
});
