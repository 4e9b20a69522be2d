import { join } from 'node:path';
import { rollup, type Plugin } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import type { Contents } from './folder-contents.js';
import { ROOT } from './root.js';
import { LIBRARIES } from './workspaces.js';

const SCOPE = '@sumikeshi/';

const entryOf = (library: string): string => join(ROOT, 'packages', library, 'dist/index.d.ts');

/** A user of the root package has no @sumikeshi scope to resolve. */
const inlineLibraries: Plugin = {
  name: 'inline-libraries',
  resolveId: (id) => (id.startsWith(SCOPE) ? entryOf(id.slice(SCOPE.length)) : undefined),
};

/**
 * The declarations that the libraries' builds wrote, by file name, cut down to what the entry points export. The rest refer to
 * packages that are inlined, such as parse5, whose types a user does not have.
 */
export async function bundleDeclarations(): Promise<Contents> {
  const bundle = await rollup({
    input: Object.fromEntries(LIBRARIES.map((library) => [library, entryOf(library)])),
    external: /^node:/,
    plugins: [inlineLibraries, dts()],
    treeshake: { moduleSideEffects: false },
    onwarn: (warning, warn) => warning.code === 'UNUSED_EXTERNAL_IMPORT' || warn(warning),
  });
  const { output } = await bundle.generate({ entryFileNames: '[name].d.ts', chunkFileNames: 'chunk-[hash].d.ts' });
  return new Map(output.flatMap((file) => (file.type === 'chunk' ? [[file.fileName, file.code]] : [])));
}
