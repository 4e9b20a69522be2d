import { statSync } from 'node:fs';

/** Changes whenever the module at this URL is installed or built again, and so tells when what it cached is out of date. */
export function installationOf(moduleUrl: string): string {
  // A running server's own file may have been replaced.
  const stats = statSync(new URL(moduleUrl), { throwIfNoEntry: false });
  return `${moduleUrl} ${stats?.ctimeMs}`;
}
