import { basename } from 'node:path';
import { build, type Plugin } from 'esbuild';
import type { Contents } from './folder-contents.js';
import { ROOT } from './root.js';
import { APPS, LIBRARIES } from './workspaces.js';

/** Any use of `z.core` or of `z` as a value keeps all of zod's translations, which are most of its size. */
const englishZodOnly: Plugin = {
  name: 'english-zod-only',
  setup(plugin) {
    plugin.onLoad({ filter: /zod[/\\]v4[/\\]locales[/\\]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};

/** The bundled JavaScript by file name, chunks before the entry points that import them, and the files it came from. */
export async function bundleScripts(): Promise<{ scripts: Contents; sources: string[] }> {
  const entryPoints = [
    ...APPS.map((name) => ({ in: `apps/${name}/src/main.ts`, out: name })),
    ...LIBRARIES.map((name) => ({ in: `packages/${name}/src/index.ts`, out: name })),
  ];
  const { metafile, outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir: 'dist/js',
    write: false,
    bundle: true,
    // Shared chunks give each class one identity, whichever entry point it is imported from.
    splitting: true,
    // Every run parses these files, and that takes longer than most commands' own work.
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    conditions: ['@sumikeshi/source'],
    mainFields: ['module', 'main'],
    plugins: [englishZodOnly],
    // The CommonJS packages that are inlined require Node's own modules.
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
    metafile: true,
    logLevel: 'warning',
  });
  const rank = (file: string): number => Number(entryPoints.some(({ out }) => file === `${out}.js`));
  const scripts = outputFiles.map(({ path, contents }) => [basename(path), contents] as const);
  return { scripts: new Map(scripts.sort(([a], [b]) => rank(a) - rank(b))), sources: Object.keys(metafile.inputs) };
}
