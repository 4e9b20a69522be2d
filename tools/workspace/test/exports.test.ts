import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../src/root.js';
import { LIBRARIES, readManifest } from '../src/workspaces.js';

const ENTRY_POINTS = Object.entries(readManifest('.').exports).flatMap(([subpath, files]) =>
  typeof files === 'string'
    ? []
    : { specifier: subpath.replace('.', 'sumikeshi'), script: files.default, library: basename(files.default, '.js') },
);

function exportsOf(library: string) {
  const path = join(ROOT, 'packages', library, 'src/index.ts');
  return ts
    .createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest)
    .statements.flatMap((statement) => {
      if (!ts.isExportDeclaration(statement) || !statement.exportClause || !ts.isNamedExports(statement.exportClause)) {
        throw new Error(`${path} may hold only \`export { name } from\` statements`);
      }
      return statement.exportClause.elements.map(({ name, isTypeOnly }) =>
        statement.isTypeOnly || isTypeOnly ? `type ${name.text}` : name.text,
      );
    })
    .sort();
}

describe('the root package', () => {
  it('has an entry point for each library', () => {
    expect(ENTRY_POINTS.map(({ library }) => library).sort()).toEqual(LIBRARIES);
  });

  // A released name never leaves this list. To add one: npx vitest run tools/workspace/test/exports -u
  it('exports the names in exports.txt', async () => {
    const lists = ENTRY_POINTS.map(({ specifier, library }) => [specifier, ...exportsOf(library)].join('\n  '));
    await expect(`${lists.join('\n\n')}\n`).toMatchFileSnapshot('exports.txt');
  });

  it.each(ENTRY_POINTS)('has every value of $specifier in its bundle', async ({ script, library }) => {
    const values = exportsOf(library).filter((name) => !name.startsWith('type '));
    expect(Object.keys(await import(join(ROOT, script))).sort()).toEqual(values);
  });
});
