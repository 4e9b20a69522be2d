import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Installation } from '@sumikeshi/setup';

/** This code runs from the bundle in `dist/js/`, two folders below the package's own. */
export const INSTALLATION: Installation = {
  folder: realpathSync(fileURLToPath(new URL('../../', import.meta.url))),
  node: process.execPath,
};
