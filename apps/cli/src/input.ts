import { resolve } from 'node:path';
import { IN_AND_OUT, USAGE, type Wording } from '@sumikeshi/messages';
import { decodeText, readTextFile, SumikeshiError } from '@sumikeshi/text';
import { usageError } from './failure.js';
import type { Session } from './session.js';

/** Text typed on the command line, a file's absolute path, or with neither, standard input. */
export interface Input {
  readonly label: Wording;
  readonly text?: string;
  readonly path?: string;
}

export const STDIN: Input = { label: IN_AND_OUT.standardInput };
const MOST_BYTES = 64 * 1024 * 1024;

export function fileInput(session: Session, file: string): Input {
  return file === '-' ? STDIN : { label: file, path: resolve(session.host.cwd, file) };
}

/** The one input that a filter was given. With none, it reads a pipe, but does not wait on a terminal. */
export function chooseInput(session: Session, file?: string, text?: string, stdin = false): Input {
  const given = [file !== undefined && !(file === '-' && stdin), text !== undefined, stdin];
  const count = given.filter(Boolean).length;
  if (count > 1) throw usageError(USAGE.oneInput);
  if (count === 0 && session.host.stdin().isTTY) throw usageError(USAGE.noInput);
  return text === undefined ? fileInput(session, file ?? '-') : { label: '--input', text };
}

export async function readInput(session: Session, { label, text, path }: Input): Promise<string> {
  if (path !== undefined) return readTextFile(path, { label });
  if (text !== undefined) {
    // Node has already turned bytes that are not UTF-8 into this character, and a name with them into noise.
    if (!text.includes('\ufffd')) return text;
    throw SumikeshiError.of('undecodable-text', IN_AND_OUT.notUtf8(label));
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of session.host.stdin() as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MOST_BYTES) throw SumikeshiError.of('file-too-large', IN_AND_OUT.tooLarge(label));
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), label);
}
