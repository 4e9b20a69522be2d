import { describe, expect, it } from 'vitest';
import { fakeHarnessMem, type Fault } from '@sumikeshi/testing';
import { harnessMemSource } from '../src/index.js';

const TOKEN = 'token-hunter2';
/** For tests that wait for a deadline to pass. A healthy call has a third of it. */
const SHORT_DEADLINE_MS = 3000;

async function group(size: number, faults: Fault[] = [], { deadlineMs = 30_000, requestsPerMinute = 120 } = {}) {
  const projects = Array.from({ length: size }, (_, index) => ({ name: `member-${index}` }));
  const records = projects.map(({ name }) => ({ project: `/src/${name}`, title: '認証', content: name }));
  const server = await fakeHarnessMem({ records, faults, canary: 'CANARY', requestsPerMinute });
  const source = harnessMemSource({ env: { ...server.env, HARNESS_MEM_REMOTE_TOKEN: TOKEN }, deadlineMs });
  return { server, projects, search: (query = '認証') => source.search({ query, projects, limit: 100 }) };
}

describe('a healthy server', () => {
  it('answers for all of 20 members, with one call each and two at a time', async () => {
    const { server, search } = await group(20);
    expect(await search()).toMatchObject({ hits: { length: 20 }, problems: [] });
    expect(server.requests).toHaveLength(21);
    expect(server.mostAtOnce).toBe(2);
    expect(new Set(server.requests.map(({ authorization }) => authorization))).toEqual(new Set([`Bearer ${TOKEN}`]));
  });

  it('answers 50 different searches at once without being overloaded', async () => {
    const { server, search } = await group(2);
    const results = await Promise.all(Array.from({ length: 50 }, (_, index) => search(`認証 zx${index}`)));
    expect(results.map(({ hits }) => hits.length)).toEqual(Array(50).fill(2));
    expect(server.requests.map(({ status }) => status)).toEqual(Array(101).fill(200));
  });

  it('is asked once when 50 searches at once are the same', async () => {
    const { server, search } = await group(20);
    const results = await Promise.all(Array.from({ length: 50 }, () => search()));
    expect(results.map(({ hits }) => hits.length)).toEqual(Array(50).fill(20));
    expect(server.requests).toHaveLength(21);
  });

  it('is asked for its project list again only when a member is not on it', async () => {
    const { server, projects, search } = await group(1);
    await search();
    await search();
    expect(server.requests).toHaveLength(3);
    server.records.push({ project: '/src/new', title: '認証', content: '新' });
    projects.push({ name: 'new' });
    expect((await search()).hits).toHaveLength(2);
  });
});

describe('a passing fault', () => {
  it.each<Fault>([
    { kind: 'warming', times: 4 },
    { kind: 'queue-full', times: 3 },
    { kind: 'warming', onList: true, times: 1 },
    { kind: 'drop', times: 1 },
    { kind: 'drop-in-body', times: 1 },
  ])('is retried: %j', async (fault) => {
    expect(await (await group(3, [fault])).search()).toMatchObject({ hits: { length: 3 }, problems: [] });
  });

  it('waits as long as a 429 asks', async () => {
    const { search } = await group(1, [{ kind: 'rate-limited', retryAfter: '2', times: 1 }]);
    const started = performance.now();
    expect(await search()).toMatchObject({ hits: { length: 1 }, problems: [] });
    expect(performance.now() - started).toBeGreaterThan(1900);
  });

  it('keeps keyword results, with a warning', async () => {
    expect(await (await group(1, [{ kind: 'keyword-fallback' }])).search()).toMatchObject({
      hits: { length: 1 },
      problems: [{ code: 'harness-mem-degraded', failed: false }],
    });
  });
});

describe('a lasting fault', () => {
  it.each<[Fault['kind'], string]>([
    ['ok-false', 'failed'],
    ['server-error', 'failed'],
    ['unauthorized', 'unauthorized'],
    ['redirect', 'redirected'],
    ['last-resort', 'last-resort'],
    ['warming', 'busy'],
    ['stall', 'timeout'],
    ['stall-in-body', 'timeout'],
    ['drop', 'disconnected'],
    ['drop-in-body', 'disconnected'],
    ['malformed', 'bad-reply'],
    [{ json: null }, 'bad-reply'],
    [{ json: { ok: true, items: 'CANARY' } }, 'bad-reply'],
    ['oversized', 'reply-too-large'],
  ])('costs one member its answer, in fixed words: %j', async (kind, code) => {
    const { server, search } = await group(20, [{ kind, project: '/src/member-0' }], { deadlineMs: SHORT_DEADLINE_MS });
    const { hits, problems, roots } = await search();
    expect(hits).toHaveLength(19);
    expect(problems).toMatchObject([{ code: `harness-mem-${code}`, project: 0, failed: true }]);
    expect(JSON.stringify(problems)).not.toMatch(/CANARY|hunter2|member-/);
    expect(roots[0]).toBe('/src/member-0');
    expect(server.requests.filter(({ path }) => path.startsWith('/moved'))).toEqual([]);
  });

  it('does not let many searches for a stalled member crowd out the others', async () => {
    const { search } = await group(3, [{ kind: 'stall', project: '/src/member-0' }], { deadlineMs: SHORT_DEADLINE_MS });
    const results = await Promise.all(Array.from({ length: 12 }, (_, index) => search(`認証 zx${index}`)));
    expect(results).toMatchObject(Array(12).fill({ hits: { length: 2 }, problems: [{ project: 0 }] }));
  });

  it("stops asking when the minute's requests are used up", async () => {
    const { server, search } = await group(20, [], { requestsPerMinute: 6 });
    const { hits, problems } = await search();
    expect(hits).toHaveLength(5);
    expect(problems.map(({ code }) => code)).toEqual(Array(15).fill('harness-mem-rate-limited'));
    expect(server.requests.length).toBeLessThanOrEqual(8);
  });

  it('fails every member when the project list is unusable', async () => {
    const { problems } = await (await group(2, [{ kind: 'malformed', onList: true }])).search();
    expect(problems).toMatchObject(Array(2).fill({ code: 'harness-mem-bad-reply', failed: true }));
  });

  it('is one clear error when the server is down', async () => {
    const { server, search } = await group(2);
    await server.close();
    await expect(search()).rejects.toMatchObject({
      code: 'harness-mem-unreachable',
      message: expect.stringContaining('--source files'),
      detail: `${server.url} (ECONNREFUSED)`,
    });
  });

  it('is one clear error when the address is not one', async () => {
    const source = harnessMemSource({ env: { HARNESS_MEM_REMOTE_URL: 'not a URL' } });
    await expect(source.search({ query: '認証', projects: [], limit: 5 })).rejects.toMatchObject({
      code: 'harness-mem-bad-setting',
    });
  });
});

describe('a server with retrieval switched off', () => {
  it.each([
    ['a search', { query: '認証' }],
    ['a read', { query: '', wanted: { id: `r${'6'.repeat(18)}`, whole: false } }],
    ['the listing for a review', { query: '', listsAll: true }],
  ])('fails each member in %s, with the cause and the remedy', async (_, request) => {
    const projects = [{ name: 'kirishima' }, { name: 'shadow-kirishima' }];
    const records = projects.map(({ name }) => ({ project: name, title: '認証', content: '本文。' }));
    const { env } = await fakeHarnessMem({ records, retrieval: false, readsById: true });
    const { problems } = await harnessMemSource({ env }).read({ ...request, projects });
    const message = expect.stringMatching(/retrieval switched off.*HARNESS_MEM_ENABLE_RETRIEVAL/);
    expect(problems).toEqual(
      [0, 1].map((project) => ({ code: 'harness-mem-retrieval-off', message, project, failed: true })),
    );
  });
});
