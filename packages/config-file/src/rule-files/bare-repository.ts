import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { mainCheckoutOf, namesIn, realFolder, tryReadingText } from '@sumikeshi/text';

/** The repository's own folder, if `root` is a worktree of one that has no main checkout. */
export function bareRepositoryOf(root: string): string | undefined {
  const main = mainCheckoutOf(root);
  return main === undefined || existsSync(join(main, '.git')) ? undefined : main;
}

/** In a fixed order. Git's record can outlive a worktree, and another project may have its folder by now. */
export function worktreesOf(bare: string): string[] {
  const records = join(bare, 'worktrees');
  return namesIn(records)
    .sort()
    .flatMap((name) => {
      const pointer = tryReadingText(join(records, name, 'gitdir'))?.trim();
      const folder = pointer && realFolder(dirname(resolve(records, name, pointer)));
      return folder && mainCheckoutOf(folder) === bare ? folder : [];
    });
}
