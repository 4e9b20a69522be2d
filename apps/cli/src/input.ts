import { resolve } from 'node:path';
import { decodeText, readTextFile, SumikeshiError } from '@sumikeshi/text';
import { usageError } from './failure.js';
import type { Session } from './session.js';

/** Text typed on the command line, or a file, where `-` is standard input. */
export type Input = { readonly text: string } | { readonly file: string };

export const STDIN = '-';
const MOST_BYTES = 64 * 1024 * 1024;

export function labelOf(input: Input): string {
  if ('text' in input) return '--input';
  return input.file === STDIN ? 'standard input' : input.file;
}

/** The one input that a filter was given. With none, it reads a pipe, but does not wait on a terminal. */
export function chooseInput(
  session: Session,
  file: string | undefined,
  flags: { input?: string; stdin?: boolean },
): Input {
  const given = [
    file !== undefined && !(file === STDIN && flags.stdin),
    flags.input !== undefined,
    flags.stdin === true,
  ];
  const count = given.filter(Boolean).length;
  if (count > 1) throw usageError('give only one of FILE, --input and --stdin');
  if (count === 0 && session.host.stdin().isTTY) throw usageError('give a FILE or --input TEXT, or pipe the text in');
  return flags.input === undefined ? { file: file ?? STDIN } : { text: flags.input };
}

export async function readInput(session: Session, input: Input): Promise<string> {
  const label = labelOf(input);
  if ('text' in input) {
    // Node has already turned bytes that are not UTF-8 into this character, and a name with them into noise.
    if (!input.text.includes('\ufffd')) return input.text;
    throw SumikeshiError.of('undecodable-text', `${label}: this is not UTF-8. Pipe the text in instead.`);
  }
  if (input.file !== STDIN) return readTextFile(resolve(session.host.cwd, input.file), { label });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of session.host.stdin() as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MOST_BYTES) throw SumikeshiError.of('file-too-large', `${label}: larger than the limit of 64 MiB`);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), label);
}
