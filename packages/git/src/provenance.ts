import { remotesIn } from './remotes.js';
import { HISTORY, isInRepository, logOf, runGit, type GitOptions } from './run-git.js';

/** Who made a repository, and where it is hosted. */
export interface Provenance {
  /** The authors and co-authors of its latest commits on any branch, each once. An address may be empty. */
  readonly authors: readonly { readonly name: string; readonly email: string }[];
  readonly remotes: readonly string[];
}

const MOST_COMMITS = 20_000;
const AUTHORS = '%an <%ae>%n%(trailers:key=Co-authored-by,valueonly,unfold)';

/**
 * Reads the repository that holds a folder. Without git, or outside a repository, both lists are empty. It rejects
 * with `git-failed` when git refuses to read the repository, or does not answer.
 */
export async function readProvenance(folder: string, options: GitOptions = {}): Promise<Provenance> {
  if (!isInRepository(folder)) return { authors: [], remotes: [] };
  const [log = '', remotes = ''] = await Promise.all([
    runGit(folder, [...logOf(MOST_COMMITS, AUTHORS), '--all'], options, HISTORY),
    runGit(folder, ['remote', '--verbose'], options, HISTORY),
  ]);
  const authors = [...new Set(log.split('\n'))].flatMap((line) => {
    const [, name = '', email = ''] = /^([^<]*)(?:<([^>]*))?/.exec(line)!;
    return line.trim() === '' ? [] : { name: name.trim(), email };
  });
  const addresses = remotesIn(remotes).map(({ address }) => address);
  return { authors, remotes: [...new Set(addresses)] };
}
