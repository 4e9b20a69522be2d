import type { Workplace } from '@sumikeshi/config-file';
import type { Member } from '../members.js';

/** The project from which a groups file is edited, and how its settings find members. */
export interface Editor {
  readonly project: Workplace;
  findMembers(names: readonly string[]): Member[];
  /** False when the members are on a server, and need no folder on this machine. */
  readonly needsFolders: boolean;
}
