import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { ROOT } from './root.js';
import { LIBRARIES } from './workspaces.js';

const SCOPED_NAME = /(?<=['"])@sumikeshi\/([\w-]+)(?=['"])/g;

/**
 * The declarations that the libraries' entry points lead to, by their paths under dist/types. Scoped names become
 * relative paths, since a user of the root package has no @sumikeshi scope to resolve.
 */
export function gatherDeclarations(): Map<string, string> {
  const declarations = new Map<string, string>();
  const wanted = new Set(LIBRARIES.map((library) => `${library}/index.d.ts`));
  for (const path of wanted) {
    const up = '../'.repeat(path.split('/').length - 1);
    const built = readFileSync(join(ROOT, 'packages', path.replace('/', '/dist/')), 'utf8');
    const text = built.replace(SCOPED_NAME, (_, name: string) => `${up}${name}/index.js`);
    declarations.set(path, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (fileName.startsWith('.')) wanted.add(posix.join(path, '..', fileName).replace(/\.js$/, '.d.ts'));
    }
  }
  return declarations;
}
