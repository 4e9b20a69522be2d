// Changesets cannot version the root package. It takes the CLI's version, which is what `--version` prints.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';

const read = (path: string): { version: string } =>
  JSON.parse(readFileSync(join(ROOT, path), 'utf8')) as { version: string };

const manifest = { ...read('package.json'), version: read('apps/cli/package.json').version };
writeFileSync(join(ROOT, 'package.json'), `${JSON.stringify(manifest, undefined, 2)}\n`);
