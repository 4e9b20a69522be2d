// Changesets cannot version the root package. It takes the CLI's version, which is what `--version` prints.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';
import { readManifest } from './workspaces.js';

const manifest = { ...readManifest('.'), version: readManifest('apps/cli').version };
writeFileSync(join(ROOT, 'package.json'), `${JSON.stringify(manifest, undefined, 2)}\n`);
