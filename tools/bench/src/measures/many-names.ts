import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as Pipeline from '@sumikeshi/pipeline';
import { CLI, DEMO_GROUP, importBundled, type Bench } from '../bench.js';
import { dictionaryOf, threeProjects } from '../notes.js';
import { interleave, time } from '../sampling.js';
import { MEGABYTE, timesRow, type Row } from '../table.js';

const ROUNDS = { dictionary: 11, list: 3 };
const SEARCH = [CLI, 'search', '認証', '--cross-project-group', DEMO_GROUP];
const MANY = 10_000;
const DICTIONARY = '.claude/rules/client-redaction.yaml';

/** Each edit finds the file and the cache as the one before left them. */
export async function measureLargeDictionary(bench: Bench): Promise<Row[]> {
  const withNames = (folder: string, count: number): string => {
    const cwd = threeProjects(bench, folder);
    writeFileSync(join(cwd, DICTIONARY), dictionaryOf(bench.writer.names(count)));
    return cwd;
  };
  const [small, large] = [withNames('few', 10), withNames('many', MANY)];
  const edited = { cwd: withNames('edited', MANY), env: bench.emptyCache() };
  let edits = 0;
  function editByHand(): void {
    const path = join(edited.cwd, DICTIONARY);
    // A prime step reaches all parts of the file.
    const name = `c-${(edits++ * 1237) % MANY}\n    name: "`;
    writeFileSync(path, readFileSync(path, 'utf8').replace(name, `${name}新`));
  }
  const contenders = {
    few: () => bench.timeNode(SEARCH, { cwd: small }),
    many: () => bench.timeNode(SEARCH, { cwd: large }),
    add: () => bench.timeNode([CLI, 'dict', 'add', `Zelvano${edits++}`], edited),
    afterAdd: () => bench.timeNode(SEARCH, edited),
    afterEdit: () => (editByHand(), bench.timeNode(SEARCH, edited)),
  };
  await interleave(1, contenders);
  const { few, many, add, afterAdd, afterEdit } = await interleave(ROUNDS.dictionary, contenders);
  const warm = ['the small search', few] as const;
  return [
    timesRow(['A warm search with 10,000 names', many], warm, 1.5),
    timesRow(['With 10,000 names, just after `dict add`', afterAdd], warm, 3),
    timesRow(['With 10,000 names, just after an edit by hand', afterEdit], warm, 3),
    timesRow(['`dict add` to 10,000 names', add], ['a search with them', many], 2),
  ];
}

/** Inside one warm process, on a new list each round. */
async function redactingList(bench: Bench): Promise<Row> {
  const { createRedactor, openProject } = await importBundled<typeof Pipeline>('pipeline');
  const redactor = await createRedactor(openProject({ cwd: bench.demo, home: bench.env.HOME }));
  const redacting = (bytes: number) => (): Promise<number> => {
    const list = bench.writer.companies(bytes);
    return time(() => redactor.redact(list));
  };
  await redacting(MEGABYTE / 10)();
  const { small, large } = await interleave(ROUNDS.list, {
    small: redacting(MEGABYTE / 10),
    large: redacting(MEGABYTE),
  });
  return timesRow(['Redacting 1 MB of company names', large], ['a tenth as many', small], 12);
}

/** Every match of this query is inside a name, so all of the list is screened. No verdict is kept from an earlier round. */
async function searchingList(bench: Bench): Promise<Row> {
  const cache = bench.emptyCache();
  const searching = (folder: string, bytes: number): (() => number) => {
    const cwd = threeProjects(bench, folder);
    bench.write(`${folder}/noraicorp/docs/customers.md`, `# 取引先\n\n${bench.writer.companies(bytes)}`);
    return () => {
      rmSync(join(cache['XDG_CACHE_HOME']!, 'sumikeshi/verdicts'), { recursive: true, force: true });
      return bench.timeNode([CLI, 'search', '商事', '--cross-project-group', DEMO_GROUP], { cwd, env: cache });
    };
  };
  const contenders = { small: searching('short-list', MEGABYTE / 10), large: searching('long-list', MEGABYTE) };
  await interleave(1, contenders);
  const { small, large } = await interleave(ROUNDS.list, contenders);
  return timesRow(['Group search that hits 1 MB of company names', large], ['a tenth as many', small], 12);
}

export async function measureNameList(bench: Bench): Promise<Row[]> {
  return [await redactingList(bench), await searchingList(bench)];
}
