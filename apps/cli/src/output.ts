import { resolve } from 'node:path';
import { writeFileAtomically } from '@sumikeshi/text';
import type { Session } from './session.js';

/** A stream's output is held back until there is this much, so that a small one with a bad line prints nothing. */
const MOST_HELD = 1024 * 1024;
/** A producer that pauses for this long is waiting for its answers. */
const IDLE_MS = 300;
const WRITE_SIZE = 64 * 1024;

async function* inBlocks(parts: AsyncIterable<string>): AsyncGenerator<string> {
  let block = '';
  for await (const part of parts) {
    block += part;
    if (block.length < WRITE_SIZE) continue;
    yield block;
    block = '';
  }
  yield block;
}

async function printStream(session: Session, parts: AsyncIterable<string>): Promise<void> {
  let held = '';
  let printing = Promise.resolve();
  const flush = (): void => {
    const text = held;
    held = '';
    printing = printing.then(() => session.print(text));
    // The failure is thrown where `printing` is next awaited.
    printing.catch(() => undefined);
  };
  const idle = setTimeout(flush, IDLE_MS);
  try {
    for await (const part of parts) {
      held += part;
      if (held.length > MOST_HELD) flush();
      await printing;
      idle.refresh();
    }
    flush();
    await printing;
  } finally {
    clearTimeout(idle);
  }
}

/** Writes a result to `--out`, whole or not at all, or else to standard output. */
export async function writeOutput(
  session: Session,
  out: string | undefined,
  content: string | AsyncIterable<string>,
): Promise<void> {
  if (out !== undefined && out !== '-') {
    const blocks = typeof content === 'string' ? content : inBlocks(content);
    return writeFileAtomically(resolve(session.host.cwd, out), blocks, { label: out });
  }
  return typeof content === 'string' ? session.print(content) : printStream(session, content);
}
