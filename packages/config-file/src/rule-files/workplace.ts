import type { Warning, WorkCache } from '@sumikeshi/text';

/** Where the user is working, which decides the rule files that apply. */
export interface Workplace {
  /** The project's folder. */
  readonly root: string;
  /** The working folder, which the paths in a request are relative to. */
  readonly cwd: string;
  readonly home: string;
  readonly onWarning: (warning: Warning) => void;
  /** Keeps parsed rule files between runs. */
  readonly parsedRules?: WorkCache;
}

/** Makes something once for each open project. */
export function perProject<T, P extends Workplace = Workplace>(make: (project: P) => T): (project: P) => T {
  const made = new WeakMap<P, T>();
  return (project) => {
    if (!made.has(project)) made.set(project, make(project));
    return made.get(project)!;
  };
}
