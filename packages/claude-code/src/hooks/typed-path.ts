import { resolve } from 'node:path';
import type { Project } from '@sumikeshi/project';

/** The absolute form of a path that Claude gave a tool or the shell. */
export function absolutePath({ cwd, home }: Project, typed: string): string {
  return resolve(
    cwd,
    typed.replace(/^(?:~|\$HOME|\$\{HOME\}|\$env:(?:HOME|USERPROFILE))(?=\/|$)/, () => home),
  );
}
