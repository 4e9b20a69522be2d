import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const TOPS = ['packages', 'apps', 'tools'];
// Tests in `e2e/` run the bundled programs. `*.check.ts` files need a browser or the npm registry, so they have commands of their own.
const ENDING = process.env.CHECKS ? '.check.ts' : '.test.ts';
// Vitest's own `--exclude` does not reach its projects.
const LEFT_OUT = process.env.WITHOUT_E2E ? ['**/e2e/**'] : [];

/** Loading the sources takes longer than most files' tests do, so files share a process, unless they match this. */
const RUNS_ALONE = /\bvi\.(?:mock|doMock|stubGlobal)\(|^\/\/ Runs alone: /m;

const inRoot = (path: string) => join(import.meta.dirname, path);
const pathsIn = (folder: string, recursive = false) =>
  existsSync(inRoot(folder))
    ? readdirSync(inRoot(folder), { recursive, encoding: 'utf8' }).map((name) => `${folder}/${name}`)
    : [];
const runAlone = TOPS.flatMap((top) => pathsIn(top))
  .flatMap((workspace) => pathsIn(`${workspace}/test`, true))
  .filter((path) => path.endsWith(ENDING) && RUNS_ALONE.test(readFileSync(inRoot(path), 'utf8')));

export default defineConfig({
  ssr: { resolve: { conditions: ['@sumikeshi/source'] } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: [`{${TOPS}}/*/test/**/*${ENDING}`],
          exclude: [...runAlone, ...LEFT_OUT],
          // A check starts its browser or its install by an import, which a shared process would run for the first file only.
          isolate: Boolean(process.env.CHECKS),
          setupFiles: ['packages/redact-ner/test/load-once.ts'],
        },
      },
      { extends: true, test: { name: 'alone', include: runAlone, exclude: LEFT_OUT } },
    ],
    // Each workspace's task would otherwise transform all that it imports again.
    experimental: { fsModuleCache: true },
    setupFiles: ['tools/testing/src/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
