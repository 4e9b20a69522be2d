import { fileURLToPath } from 'node:url';

/** The top folder of the monorepo. */
export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
