import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import type { Contents } from './folder-contents.js';
import { lazyImports } from './lazy-imports.js';
import { ROOT } from './root.js';
import { LIBRARIES } from './workspaces.js';
import { englishZodOnly, ZOD_ENTRY, zodAsUsed } from './zod.js';

const SOURCE = '@sumikeshi/source';
const COMMON = {
  absWorkingDir: ROOT,
  outdir: 'dist/js',
  write: false,
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  metafile: true,
  // What a module caches is tied to its own file. With one file for all, the CLI and the server share their indexes.
  define: { 'import.meta.url': 'PROGRAM_URL' },
  logLevel: 'warning',
} satisfies BuildOptions;

interface Bundled {
  readonly files: [name: string, content: string][];
  readonly sources: string[];
}

async function bundle(options: BuildOptions): Promise<Bundled> {
  const { outputFiles, metafile } = await build({ ...options, ...COMMON });
  return { files: outputFiles.map(({ path, text }) => [basename(path), text]), sources: Object.keys(metafile.inputs) };
}

/** ASCII is read several times faster than UTF-8. esbuild escapes all else, but leaves regular expressions as they are. */
function toAscii(script: string): string {
  return script.replace(/\\[\0-\x7f]|\\?([^\0-\x7f])/g, (kept, unit?: string) =>
    unit === undefined ? kept : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The CLI as one script, whose value is the function that its launcher calls. */
async function bundleProgram(): Promise<Bundled> {
  const inLibraries: string[] = [];
  const bundleLibrary = async (path: string): Promise<string> => {
    const entry = ZOD_ENTRY.test(path)
      ? { stdin: { contents: await zodAsUsed(), resolveDir: ROOT } }
      : { entryPoints: [path] };
    const { files, sources } = await bundle({ ...entry, format: 'cjs', plugins: [englishZodOnly] });
    inLibraries.push(...sources);
    return files[0]![1];
  };
  const { files, sources } = await bundle({
    stdin: { contents: "module.exports = require('./apps/cli/src/main.ts');", resolveDir: ROOT },
    format: 'cjs',
    // With `import`, a library is the same build as in the other bundle.
    conditions: [SOURCE, 'import'],
    plugins: [lazyImports(bundleLibrary)],
    // An escape in a raw template would stay as it is written.
    supported: { 'template-literal': false },
    lineLimit: 500,
    banner: { js: '(function(require,PROGRAM_URL,noteLoaded){const module={};' },
    footer: { js: 'return module.exports})' },
  });
  const script = toAscii(files[0]![1]);
  const name = `program-${createHash('sha256').update(script).digest('hex').slice(0, 12)}.cjs`;
  return { files: [[name, script]], sources: [...sources, ...inLibraries] };
}

/** The bundled JavaScript by file name, each file before those that load it, and the files that it came from. */
export async function bundleScripts(): Promise<{ scripts: Contents; sources: string[] }> {
  const program = await bundleProgram();
  const programUrl = `const PROGRAM_URL=new URL('${program.files[0]![0]}',import.meta.url).href;`;
  const entryPoints = [
    { in: 'apps/mcp/src/main.ts', out: 'mcp' },
    { in: 'packages/pipeline/src/index-thread.ts', out: 'index-thread' },
    ...LIBRARIES.map((name) => ({ in: `packages/${name}/src/index.ts`, out: name })),
    { in: 'packages/redact-ner/src/detector-thread.ts', out: 'detector-thread' },
  ];
  const modules = await bundle({
    entryPoints,
    format: 'esm',
    // Shared chunks give each class one identity, whichever entry point it is imported from.
    splitting: true,
    conditions: [SOURCE],
    plugins: [englishZodOnly],
    // The CommonJS packages that are inlined require Node's own modules.
    banner: {
      js: `${programUrl}import{createRequire as __createRequire}from'node:module';const require=__createRequire(PROGRAM_URL);`,
    },
  });
  const launcher = await bundle({
    entryPoints: { cli: 'apps/cli/src/launcher/launch.ts' },
    // Node's own modules are required, since importing one loads all that it could ever need.
    format: 'iife',
    conditions: [SOURCE],
    banner: { js: `${programUrl}const require=process.getBuiltinModule;` },
  });
  // Each of these is started as a thread, by its name. PDF.js is installed beside the package, with its own licence.
  const threads = await bundle({
    entryPoints: ['pdf-reader', 'pdf-supervisor'].map((name) => `packages/office/src/${name}.js`),
    format: 'esm',
    packages: 'external',
    banner: { js: programUrl },
  });
  const rank = (file: string): number => Number(entryPoints.some(({ out }) => file === `${out}.js`));
  const all = [threads, program, { ...modules, files: modules.files.sort(([a], [b]) => rank(a) - rank(b)) }, launcher];
  return { scripts: new Map(all.flatMap(({ files }) => files)), sources: all.flatMap(({ sources }) => sources) };
}
