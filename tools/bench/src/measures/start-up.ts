import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, DEMO_GROUP, STOCK_KUROMOJI, type Bench, type Run } from '../bench.js';
import { interleave, median } from '../sampling.js';
import type { Row } from '../table.js';

const ROUNDS = 11;
const TARGET = 0.6;
const SEARCH = [CLI, 'search', '認証', '--cross-project-group', DEMO_GROUP, '--out', 'report.html'];

/** The demo's whole search, against a script that only loads stock kuromoji. */
export async function measureStartUp(bench: Bench): Promise<Row[]> {
  bench.run(SEARCH);
  const { stock, ...ours } = await interleave(ROUNDS, {
    stock: () => bench.run([STOCK_KUROMOJI]),
    warm: () => bench.run(SEARCH),
    cold: () => bench.run(SEARCH, { env: { XDG_CACHE_HOME: mkdtempSync(join(bench.folder, 'cache-')) } }),
  });
  const compare = (runs: Run[], figure: 'ms' | 'peakBytes'): Omit<Row, 'measure' | 'unit'> => ({
    against: 'loading stock kuromoji',
    value: median(runs.map((run) => run[figure])),
    baseline: median(stock.map((run) => run[figure])),
    target: TARGET,
  });
  return Object.entries(ours).flatMap(([cache, runs]): Row[] => [
    { measure: `Demo search, ${cache} cache: time`, unit: 'ms', ...compare(runs, 'ms') },
    { measure: `Demo search, ${cache} cache: peak memory`, unit: 'bytes', ...compare(runs, 'peakBytes') },
  ]);
}
