import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { crc32 } from 'node:zlib';
import { transformSync } from '@babel/core';
import { transform, type Plugin } from 'esbuild';
import { ROOT } from './root.js';

const BUNDLED = '.bundled.cjs';
/** A lazy import is a call at each use, which slows an inner loop. So within these, a module loads its siblings at once. */
const WITH_INNER_LOOPS = /packages[/\\](?:text|redact-dict|redact-ner|memory-search)[/\\]src[/\\](?!index\.ts)/;

async function toLazyCommonJs(path: string): Promise<string> {
  const { code } = await transform(readFileSync(path, 'utf8'), {
    loader: 'ts',
    target: 'node20',
    charset: 'utf8',
    supported: { 'import-attributes': false },
    define: { 'import.meta.url': 'PROGRAM_URL' },
  });
  // Most searches find their indexes up to date.
  const lazy = (source: string): boolean =>
    source.includes('/indexing/') || !(source.startsWith('.') && WITH_INNER_LOOPS.test(path));
  const plugins = [['@babel/plugin-transform-modules-commonjs', { lazy }]];
  return transformSync(code, { configFile: false, babelrc: false, cwd: ROOT, plugins })!.code!;
}

/**
 * Makes each import in our own code wait until it is used, so that a command loads no library and builds no schema or
 * pattern that it does not need. Each module tells the launcher when it is loaded, for the code cache.
 */
export function lazyImports(bundleLibrary: (path: string) => Promise<string>): Plugin {
  return {
    name: 'lazy-imports',
    setup(plugin) {
      // A path that a plugin gives is not held to its package's "type": "module".
      plugin.onResolve({ filter: /./ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === 'again') return undefined;
        const found = await plugin.resolve(path, { kind, resolveDir, pluginData: 'again' });
        const { external, errors } = found;
        // Nor is a library's bundle held to the ending of its file.
        return { path: found.path.replace(/\.[cm]?js$/, `$&${BUNDLED}`), external, errors };
      });
      // Unless a library is wrapped as one module, all of its functions are made as the program starts.
      plugin.onLoad({ filter: /\.(?:ts|cjs)$/ }, async ({ path }) => {
        const code = await (path.endsWith(BUNDLED)
          ? bundleLibrary(path.slice(0, -BUNDLED.length))
          : toLazyCommonJs(path));
        return { loader: 'js', contents: `${code}\nnoteLoaded(${crc32(relative(ROOT, path))});` };
      });
    },
  };
}
