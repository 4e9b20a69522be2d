import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';

/** The folder names under packages/. The root package exports each of them. */
export const LIBRARIES = readdirSync(join(ROOT, 'packages')).filter((name) => !name.startsWith('.'));
