// zod is the largest library that every command loads, and most of it goes unused.
import { join } from 'node:path';
import { transform, type Plugin } from 'esbuild';
import { readFolder } from './folder-contents.js';
import { ROOT } from './root.js';
import { SHIPPED } from './workspaces.js';

/** Any use of `z.core` or of `z` as a value keeps all of zod's translations, which are most of its size. */
export const englishZodOnly: Plugin = {
  name: 'english-zod-only',
  setup(plugin) {
    plugin.onLoad({ filter: /zod[/\\]v4[/\\]locales[/\\]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};

export const ZOD_ENTRY = /[/\\]zod[/\\]index\.js$/;

/** A module that exports just what our code uses, which always imports zod as `z`. */
export async function zodAsUsed(): Promise<string> {
  const users = SHIPPED.flatMap((folder) => [...readFolder(join(ROOT, folder, 'src')).values()].map(String)).filter(
    (source) => source.includes("from 'zod'"),
  );
  const withoutTypes = await Promise.all(users.map((source) => transform(source, { loader: 'ts' })));
  const names = withoutTypes.flatMap(({ code }) => code.match(/(?<=\bz\.)\w+/g) ?? []);
  return `export { ${[...new Set(names)].sort().join(', ')} } from 'zod';`;
}
