import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadTokenizer, type Tokenizer } from '../../../packages/redact-ner/src/tokenizer/tokenizer.js';

/** A path as the user meant it: npm runs a workspace's script in that workspace's folder. */
export function userPath(path: string): string {
  return resolve(process.env['INIT_CWD'] ?? '.', path);
}

/** The path of one of our own sets of notes. */
export function notesPath(name: 'tuning' | 'held-out'): string {
  return fileURLToPath(new URL(`../notes/${name}.jsonl`, import.meta.url));
}

/** Runs a command, and turns a failure into one line and exit code 1. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}

export async function requireTokenizer(): Promise<Tokenizer> {
  const { tokenizer, reason } = await loadTokenizer();
  if (tokenizer === undefined) throw new Error(`The tokenizer is needed, but ${reason}.`);
  return tokenizer;
}
