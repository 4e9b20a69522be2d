import type { Connection } from './connection.js';
import { gitFailure, startGit } from './run-git.js';

/** A file's content, cut short when it is over the limit. */
export interface Blob {
  readonly bytes: Uint8Array;
  readonly size: number;
}

const LINE_FEED = 0x0a;

/** Asked for a blob that a partial clone lacks, git would stop. An empty line asks for nothing, and is answered `missing`. */
async function withoutLacking(git: Connection, ids: readonly string[]): Promise<readonly string[]> {
  if (!(await git.isPartial())) return ids;
  const args = ['rev-list', '--objects', '--missing=allow-any', '--ignore-missing', '--stdin'];
  const held = new Set((await git.text(args, { lines: ids })).split(/\s+/));
  return ids.map((id) => (held.has(id) ? id : ''));
}

/** The objects in the order asked for, as they are stored: no filter runs. One that git lacks is undefined. */
export async function* readBlobs(
  git: Connection,
  ids: readonly string[],
  maxBytes: number,
): AsyncGenerator<Blob | undefined, void> {
  if (ids.length === 0) return;
  const { folder, lead, options } = git;
  const asked = await withoutLacking(git, ids);
  const child = startGit(folder, [...lead, 'cat-file', '--batch', '--buffer'], options);
  // Either failure ends the output early, and is reported then.
  child.on('error', () => undefined);
  child.stdin.on('error', () => undefined).end(`${asked.join('\n')}\n`);
  const chunks = (child.stdout as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
  let held: Buffer = Buffer.alloc(0);

  const more = async (): Promise<Buffer> => {
    const chunk = await chunks.next();
    if (chunk.done) throw gitFailure(folder);
    return chunk.value;
  };
  const take = async (count: number, most = count): Promise<Buffer> => {
    const parts: Buffer[] = [];
    for (let taken = 0; taken < count;) {
      if (held.length === 0) held = await more();
      const part = held.subarray(0, count - taken);
      if (taken < most) parts.push(part);
      held = held.subarray(part.length);
      taken += part.length;
    }
    return Buffer.concat(parts, Math.min(count, most));
  };

  try {
    for (let left = ids.length; left > 0; left--) {
      while (!held.includes(LINE_FEED)) held = Buffer.concat([held, await more()]);
      const header = (await take(held.indexOf(LINE_FEED) + 1)).toString();
      const size = Number(/ (\d+)\n$/.exec(header)?.[1]);
      if (Number.isNaN(size)) {
        yield undefined;
        continue;
      }
      const bytes = await take(size, maxBytes);
      await take(1);
      yield { bytes, size };
    }
  } finally {
    child.stdout.destroy();
    child.kill();
  }
}
