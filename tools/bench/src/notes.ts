import type { Bench } from './bench.js';

export const NOTE_LENGTH = 400;

export function nextNote({ writer }: Bench): string {
  return `# ${writer.word('noun')}の${writer.word('action')}\n\n${writer.text(NOTE_LENGTH)}\n`;
}

/** Every query is new, and holds a word that many notes have. */
export function nextQuery({ writer }: Bench): string {
  return `認証 ${writer.word('action')} ${writer.word('noun')}`;
}
