// Gathers the packages' declarations under dist/types. A user of the root package has no @sumikeshi scope to resolve.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { LIBRARIES } from './libraries.js';
import { ROOT } from './root.js';

const types = join(ROOT, 'dist/types');
rmSync(types, { recursive: true, force: true });

for (const library of LIBRARIES) {
  const built = join(ROOT, 'packages', library, 'dist');
  const files = readdirSync(built, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.d.ts'));
  for (const file of files) {
    const up = '../'.repeat(file.split(/[/\\]/).length);
    const text = readFileSync(join(built, file), 'utf8').replace(
      /(?<=['"])@sumikeshi\/([\w-]+)(?=['"])/g,
      (_, name: string) => posix.join(up, name, 'index.js'),
    );
    const target = join(types, library, file);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text);
  }
}
