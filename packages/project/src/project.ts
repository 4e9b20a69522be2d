import type { Warning, WorkCache } from '@sumikeshi/text';

export interface ProjectOptions {
  /** The working folder, which the paths in a request are relative to. */
  readonly cwd: string;
  /** Where to start looking for the project's root. The working folder by default. */
  readonly startIn?: string;
  /** The user's home folder, for `~/.claude/rules/` and the tokenizer's cache. */
  readonly home: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly now?: () => Date;
  /** Hears each warning as it arises, also when the work then fails. */
  readonly onWarning?: (warning: Warning) => void;
  /** Hears how many notes long indexing has done. The total can change, and in the end the two are equal. */
  readonly onIndexProgress?: (done: number, total: number) => void;
}

/** The project that the user is working in. Keep one, and its tokenizer, dictionaries and note indexes stay warm. */
export interface Project extends Required<Omit<ProjectOptions, 'startIn'>> {
  readonly root: string;
  readonly parsedRules?: WorkCache;
}
