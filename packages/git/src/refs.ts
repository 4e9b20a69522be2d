import { readBlobs } from './blobs.js';
import type { Connection } from './connection.js';
import { gitFailure } from './run-git.js';

/** A branch or a tag, by its full name. */
export interface Ref {
  readonly name: string;
  readonly hash: string;
}

/** What a ref leads to. */
export interface Target {
  /** The annotated tags on the way, since a tag can tag another. The tagger is `Name <address>`. */
  readonly tags: readonly { readonly name: string; readonly tagger: string; readonly message: string }[];
  /** A tag can also lead to a lone file or folder. */
  readonly isCommit: boolean;
}

export async function listRefs(git: Connection): Promise<Ref[]> {
  const lines = await git.text(['for-each-ref', '--format=%(objectname) %(refname)']);
  const all = lines.matchAll(/^(\S+) (.+)/gm);
  return Array.from(all, ([, hash, name]) => ({ name: name!, hash: hash! }));
}

/** Follows each of these objects through its tags. */
export async function readTargets(git: Connection, hashes: readonly string[]): Promise<Target[]> {
  if (hashes.length === 0) return [];
  const types = (await git.text(['cat-file', '--batch-check=%(objecttype)'], { lines: hashes })).split('\n');
  const tagHashes = hashes.filter((_, at) => types[at] === 'tag');
  const texts: string[] = [];
  for await (const tag of readBlobs(git, tagHashes, Infinity)) {
    if (tag === undefined) throw gitFailure(git.folder);
    texts.push(Buffer.from(tag.bytes).toString());
  }
  const headerOf = (text: string, key: string): string => new RegExp(`^${key} (.*)`, 'm').exec(text)?.[1] ?? '';
  const beyond = await readTargets(
    git,
    texts.map((text) => headerOf(text, 'object')),
  );
  let next = 0;
  return hashes.map((_, at) => {
    if (types[at] !== 'tag') return { tags: [], isCommit: types[at] === 'commit' };
    const [text, { tags, isCommit }] = [texts[next]!, beyond[next++]!];
    const message = text.replace(/^[^]*?(?:\n\n|$)/, '');
    return { tags: [{ name: headerOf(text, 'tag'), tagger: headerOf(text, 'tagger'), message }, ...tags], isCommit };
  });
}
