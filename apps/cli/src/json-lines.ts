import { createReadStream, existsSync, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { parseJson } from '@sumikeshi/config-file';
import { findPrivateBlocks } from '@sumikeshi/memory-search';
import { IN_AND_OUT, type Wording } from '@sumikeshi/messages';
import { readLines, SumikeshiError } from '@sumikeshi/text';
import { readInput, type Input } from './input.js';
import type { Session } from './session.js';

async function* linesOf(session: Session, input: Input): AsyncGenerator<string> {
  const { label, text, path } = input;
  try {
    if (text !== undefined) yield* readLines(Readable.from([Buffer.from(await readInput(session, input))]), label);
    else yield* readLines(path === undefined ? session.host.stdin() : createReadStream(path), label);
  } catch (error) {
    throw SumikeshiError.from(error, 'file-unreadable', IN_AND_OUT.unreadable(label));
  }
}

/** Lines go out one by one, so a private block that runs over several could not be removed whole. */
function checkTags(line: string, label: Wording, number: number): void {
  if (!findPrivateBlocks(line).some(({ isOpen }) => isOpen)) return;
  throw SumikeshiError.of('invalid-data', IN_AND_OUT.openBlock(label, number));
}

/** Streams JSON Lines through `change`. A file is checked to its end first, so that a bad line means no output. */
export async function* mapJsonLines(
  session: Session,
  input: Input,
  change: (line: string, number: number) => string,
): AsyncGenerator<string> {
  const { label, path } = input;
  if (path !== undefined && existsSync(path) && statSync(path).isFile()) {
    let firstLine = 0;
    for await (const line of linesOf(session, input)) {
      firstLine++;
      if (line.trim() !== '') parseJson(line, { label, firstLine });
      checkTags(line, label, firstLine);
    }
  }
  let number = 0;
  for await (const line of linesOf(session, input)) {
    checkTags(line, label, ++number);
    yield line.trim() === '' ? line : change(line, number);
  }
}
