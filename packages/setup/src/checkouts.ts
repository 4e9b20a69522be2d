import { checkoutOf } from '@sumikeshi/config-file';
import { readTracking } from '@sumikeshi/git';
import type { Project } from '@sumikeshi/project';
import { mainCheckoutOf } from '@sumikeshi/text';

export interface Checkouts {
  /** The top folder of the checkout or worktree that holds the project, if there is one. */
  readonly checkout: string | undefined;
  /** The top folder of the main checkout, a bare repository's own folder, or the project's root outside a repository. */
  readonly top: string;
}

/** A repository in the home folder holds the user's dotfiles, so like Claude Code this does not take it for the project's. */
export function checkoutsOf({ root, home }: Project): Checkouts {
  const checkout = checkoutOf(root);
  if (checkout === undefined || checkout === home) return { checkout: undefined, top: root };
  return { checkout, top: mainCheckoutOf(checkout) ?? checkout };
}

/** Whether `git add .` would take in a path below `folder`. */
export async function wouldBeCommitted(project: Project, folder: string, path: string): Promise<boolean> {
  const tracking = await readTracking(folder, path, project);
  return tracking === 'tracked' || tracking === 'untracked';
}
