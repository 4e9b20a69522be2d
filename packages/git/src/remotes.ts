// Git remembers a remote's branches by the remote's name, and keeps them when the name is given another address. They then
// say what the last client's repository has. So each remote's first address is recorded, as a hash, since it names a client.
import { createHash } from 'node:crypto';
import type { Connection } from './connection.js';

/** The record's path in git's own folder. */
export const REMOTES_RECORD = 'info/sumikeshi-remotes';

/** What is known of where a push goes. */
export interface Destination {
  /** Whether it is not the repository that git's remote-tracking branches of that name came from. */
  readonly hasMoved: boolean;
  /** The commits that the last fetch found there, if it was from there. */
  readonly fetched: readonly string[];
}

export function remotesIn(listing: string): { name: string; address: string; isPush: boolean }[] {
  const lines = listing.matchAll(/^(.+)\t(.+) \((fetch|push)\)/gm);
  return Array.from(lines, ([, name, address, use]) => ({ name: name!, address: address!, isPush: use === 'push' }));
}

/** The same for one repository over HTTPS and SSH. */
function keyOf(address: string): string {
  const place = address.replace(/^(?:[\w+]+:\/\/)?(?:[^/@]*@)?/, '').replace(/(?:\.git)?\/*$/, '');
  return createHash('sha256').update(place.replace(':', '/')).digest('hex');
}

async function listRemotes(git: Connection): Promise<ReturnType<typeof remotesIn>> {
  return remotesIn(await git.text(['remote', '--verbose']));
}

const recordedFor = (record: string, name: string): string | undefined =>
  record.split(/\r?\n/).find((line) => line.startsWith(`${keyOf(name)} `));
const lineFor = ({ name, address }: { name: string; address: string }): string => `${keyOf(name)} ${keyOf(address)}`;

/** The record with a line for each remote that it lacks. */
export async function withNewRemotes(git: Connection, record: string): Promise<string> {
  const added = (await listRemotes(git)).filter(({ name, isPush }) => !isPush && !recordedFor(record, name));
  return record + added.map((remote) => `${lineFor(remote)}\n`).join('');
}

/** `remote` is a name or an address. `record` and `fetchHead` are the texts of those files. */
export async function readDestination(
  git: Connection,
  remote: string,
  { record, fetchHead }: { readonly record: string; readonly fetchHead: string },
): Promise<Destination> {
  const ways = (await listRemotes(git)).filter(({ name }) => name === remote);
  const hasMoved = new Set([recordedFor(record, remote) ?? [], ways.map(lineFor)].flat()).size > 1;
  const targets = ways.length === 0 ? [remote] : ways.flatMap(({ address, isPush }) => (isPush ? address : []));
  const lines = [...fetchHead.matchAll(/^([\da-f]+)\t.*\t(?:.*' of )?(.+)/gm)];
  const isFromThere = (address: string): boolean => targets.every((target) => keyOf(target) === keyOf(address));
  return { hasMoved, fetched: lines.flatMap(([, hash, address]) => (isFromThere(address!) ? hash! : [])) };
}
