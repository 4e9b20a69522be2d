import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { listFiles } from '@sumikeshi/testing';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../src/root.js';
import { PACKAGES, readManifest, SHIPPED, WORKSPACES } from '../src/workspaces.js';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const root = readManifest('.');

/** The string that a node imports, requires or resolves, if it does. */
function specifierOf(node: ts.Node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  const loads = ts.isCallExpression(node) && /^(import|require|createRequire)\b/.test(node.expression.getText());
  return loads ? node.arguments[0] : undefined;
}

function sourcesOf(folder: string) {
  return listFiles(join(ROOT, folder, 'src'))
    .filter((path) => /\.[jt]s$/.test(path))
    .map((path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
}

function importedPackages(sources: ts.SourceFile[]) {
  const names = new Set<string>();
  const visit = (node: ts.Node) => {
    const specifier = specifierOf(node);
    if (specifier && ts.isStringLiteral(specifier)) {
      // Training reaches into a package's source by its path.
      const name = specifier.text.replace(/^[./]+packages\//, '@sumikeshi/');
      if (!name.startsWith('.') && !isBuiltin(name)) names.add(/^(@[^/]+\/)?[^/]+/.exec(name)[0]);
    }
    ts.forEachChild(node, visit);
  };
  sources.forEach(visit);
  return [...names].sort();
}

describe('package.json', () => {
  it.each(SHIPPED)('of %s declares exactly the packages that its source imports', (folder) => {
    const { dependencies, optionalDependencies } = readManifest(folder);
    expect(Object.keys({ ...dependencies, ...optionalDependencies }).sort()).toEqual(
      importedPackages(sourcesOf(folder)),
    );
  });

  const tools = WORKSPACES.filter((folder) => folder.startsWith('tools/'));

  it.each(tools)("of %s declares what its source imports, beyond the root's tools, and no more", (folder) => {
    const { dependencies = {}, devDependencies } = readManifest(folder);
    const imported = importedPackages(sourcesOf(folder));
    const declared = { ...root.devDependencies, ...root.optionalDependencies, ...dependencies, ...devDependencies };
    expect(imported.filter((name) => !(name in declared))).toEqual([]);
    // devDependencies may be word lists that are read as files, or serve the tests.
    expect(Object.keys(dependencies).filter((name) => !imported.includes(name))).toEqual([]);
  });

  it('of the root asks for the same versions as the libraries that it bundles', () => {
    const external = { ...root.dependencies, ...root.optionalDependencies };
    const wanted = SHIPPED.map(readManifest)
      .flatMap(({ dependencies, optionalDependencies }) => Object.entries({ ...dependencies, ...optionalDependencies }))
      .filter(([name]) => name in external);
    expect(new Set(wanted.map(String))).toEqual(new Set(Object.entries(external).map(String)));
  });

  it.each(['.', 'packages/redact-ner'])("of %s declares the data's licence beside the code's", (folder) => {
    expect(readManifest(folder).license).toBe('MIT AND CC-BY-SA-4.0');
  });

  it("of the root has the CLI's version", () => {
    expect(root.version).toBe(readManifest('apps/cli').version);
  });
});

describe.each(PACKAGES)('the library %s', (library) => {
  it('is built after the libraries that it depends on', () => {
    const { references = [] } = JSON.parse(read(`packages/${library}/tsconfig.json`));
    const siblings = Object.keys(readManifest(`packages/${library}`).dependencies ?? {}).filter((name) =>
      name.startsWith('@sumikeshi/'),
    );
    expect(references.map(({ path }) => path.replace('..', '@sumikeshi')).sort()).toEqual(siblings.sort());
  });

  it('carries the licence', () => {
    expect(read(`packages/${library}/LICENSE`)).toBe(read('LICENSE'));
  });
});

it.each(SHIPPED)('no file of %s imports itself by way of others, even for a type', (folder) => {
  const imports = new Map(
    sourcesOf(folder).map(({ fileName, text }) => [
      fileName,
      ts
        .preProcessFile(text)
        .importedFiles.filter((imported) => imported.fileName.startsWith('.'))
        .map((imported) => join(fileName, '..', imported.fileName.replace(/\.js$/, '.ts'))),
    ]),
  );
  const reachedFrom = (file: string) => {
    const reached = new Set(imports.get(file));
    for (const each of reached) imports.get(each)?.forEach((next) => reached.add(next));
    return reached;
  };
  expect([...imports.keys()].filter((file) => reachedFrom(file).has(file))).toEqual([]);
});

describe('package-lock.json', () => {
  it('names no registry, so that it installs from any', () => {
    const { packages } = JSON.parse(read('package-lock.json'));
    const places = Object.values(packages).flatMap(({ resolved }) => resolved ?? []);
    expect(places.sort()).toEqual(WORKSPACES.toSorted());
  });
});
