// Bundles the workspace into the root package's dist/, which is what users install.
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { LIBRARIES } from './libraries.js';
import { licencesOf } from './licences.js';
import { ROOT } from './root.js';

const APPS = ['cli', 'mcp'];
/** Code finds these one folder above its own, in a package's dist/ and in the bundle alike. */
const ASSETS = {
  'packages/redact-ner/data': 'data',
  'packages/redact-ner/NOTICE': 'data/NOTICE',
  'packages/report/templates': 'templates',
  '.claude/skills': 'skills',
};

const dist = join(ROOT, 'dist');
for (const folder of ['js', ...Object.values(ASSETS)]) rmSync(join(dist, folder), { recursive: true, force: true });

const { metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: Object.fromEntries([
    ...APPS.map((name) => [name, `apps/${name}/src/main.ts`]),
    ...LIBRARIES.map((name) => [name, `packages/${name}/src/index.ts`]),
  ]) as Record<string, string>,
  outdir: join(dist, 'js'),
  bundle: true,
  // Shared chunks give each class one identity, whichever entry point it is imported from.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  conditions: ['@sumikeshi/source'],
  mainFields: ['module', 'main'],
  // The CommonJS packages that are inlined require Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  metafile: true,
  logLevel: 'warning',
});

for (const name of APPS) chmodSync(join(dist, 'js', `${name}.js`), 0o755);
for (const [from, to] of Object.entries(ASSETS)) cpSync(join(ROOT, from), join(dist, to), { recursive: true });
writeFileSync(join(dist, 'THIRD-PARTY-LICENSES'), licencesOf(Object.keys(metafile.inputs)));
