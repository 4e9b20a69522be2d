import type { Ref, Repository } from '@sumikeshi/git';
import { CHECK_FAULTS } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { SumikeshiError, warning } from '@sumikeshi/text';
import type { Tally } from '../tally.js';

/** What git tells the pre-push hook. */
export interface Push {
  /** The remote's name, or its address if it has none. */
  readonly remote: string;
  /** The hook's standard input: a line for each ref, with its name and hash here and then there. */
  readonly updates: string;
}

/** Branches and tags to check, and the history that they bring. */
export interface Reach {
  /** The name of one that `isOld` is where it goes already. */
  readonly refs: readonly (Ref & { readonly isOld?: boolean })[];
  readonly revisions: readonly string[];
}

const UPDATE = /^.+ ([\da-f]{40,}) (\S+) ([\da-f]{40,})$/;
const NO_OBJECT = /^0+$/;

export async function everyRef(repository: Repository): Promise<Reach> {
  const refs = await repository.listRefs();
  // HEAD may be on no branch. Before the first commit it is passed over.
  return { refs, revisions: ['HEAD', ...refs.map(({ hash }) => hash)] };
}

/** What a push sends that the remote is not known to have. Deleting a branch or a tag sends nothing. */
export async function pushed(project: Project, repository: Repository, { remote, updates }: Push): Promise<Reach> {
  const lines = updates.split(/\r?\n/).filter((line) => line.trim() !== '');
  const all = lines.map((line) => {
    const [, hash, name, theirs] = UPDATE.exec(line) ?? [];
    if (name !== undefined) return { name, hash: hash!, theirs: theirs!, isOld: !NO_OBJECT.test(theirs!) };
    throw SumikeshiError.of('invalid-request', CHECK_FAULTS.pushLines);
  });
  const refs = all.filter(({ hash }) => !NO_OBJECT.test(hash));
  const tracking = `refs/remotes/${remote}/`;
  const remembered = (await repository.listRefs()).filter(({ name }) => name.startsWith(tracking));
  const isRemembered = (ref: Ref): boolean =>
    remembered.some(({ name }) => name === ref.name.replace(/^refs\/heads\//, () => tracking));
  const { hasMoved, fetched } = await repository.readDestination(remote);
  // An address that changed before it was recorded shows only by a branch that should be there.
  const isStale = hasMoved || refs.some((ref) => !ref.isOld && isRemembered(ref));
  if (isStale && refs.some(({ isOld }) => !isOld)) project.onWarning(warning('stale-remote', CHECK_FAULTS.staleRemote));
  const known = [
    ...all.filter(({ isOld }) => isOld).map(({ theirs }) => theirs),
    ...fetched,
    ...(isStale ? [] : remembered.map(({ hash }) => hash)),
  ];
  return { refs, revisions: [...refs.map(({ hash }) => hash), ...known.map((hash) => `^${hash}`)] };
}

/** Checks the names of branches and tags, and what annotated tags say. */
export async function checkRefs(repository: Repository, refs: Reach['refs'], tally: Tally): Promise<void> {
  const { inspector } = tally;
  const targets = await repository.readTargets(refs.map(({ hash }) => hash));
  for (const [at, { name, isOld }] of refs.entries()) {
    const [ref, { tags, isCommit }] = [inspector.masked(name), targets[at]!];
    tally.checked.refs++;
    // A tag that is renamed keeps its first name inside it.
    const names = [...(isOld ? [] : [name]), ...tags.map((tag) => tag.name)];
    tally.add(inspector.inLabel(names.join('\0'), { where: 'ref', ref }));
    for (const { tagger, message } of tags) {
      tally.add(inspector.inLabel(tagger, { where: 'tagger', ref }));
      tally.add(inspector.inMessage([message], { ref }));
    }
    if (!isCommit) tally.addUnread({ path: name }, 'git-failed', CHECK_FAULTS.noCommit);
  }
}
