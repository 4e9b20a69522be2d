import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const TOPS = ['packages', 'apps', 'tools'];
// Tests in `e2e/` run the bundled programs. `*.check.ts` files need a browser or the npm registry, so they have commands of their own.
const ENDING = process.env.CHECKS ? '.check.ts' : '.test.ts';

const inRoot = (path: string) => join(import.meta.dirname, path);
const pathsIn = (folder: string, recursive = false) =>
  existsSync(inRoot(folder))
    ? readdirSync(inRoot(folder), { recursive, encoding: 'utf8' }).map((name) => `${folder}/${name}`)
    : [];
const filesThatMock = TOPS.flatMap((top) => pathsIn(top))
  .flatMap((workspace) => pathsIn(`${workspace}/test`, true))
  .filter((path) => path.endsWith(ENDING) && /\bvi\.(?:mock|doMock)\(/.test(readFileSync(inRoot(path), 'utf8')));

export default defineConfig({
  ssr: { resolve: { conditions: ['@sumikeshi/source'] } },
  test: {
    // Loading the sources takes longer than most files' tests do, so files share a process. One that mocks a module cannot.
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: [`{${TOPS}}/*/test/**/*${ENDING}`], exclude: filesThatMock, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: filesThatMock } },
    ],
    // Each workspace's task would otherwise transform all that it imports again.
    experimental: { fsModuleCache: true },
    setupFiles: ['tools/testing/src/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
