import type { Bench } from './bench.js';

export const NOTE_LENGTH = 400;

export function nextNote({ writer }: Bench): string {
  return `# ${writer.word('noun')}の${writer.word('action')}\n\n${writer.text(NOTE_LENGTH)}\n`;
}

/** Every query is new, and holds a word that many notes have. */
export function nextQuery({ writer }: Bench): string {
  return `認証 ${writer.word('action')} ${writer.word('noun')}`;
}

/** The content of a dictionary file that lists these clients. */
export function dictionaryOf(names: readonly string[]): object {
  const clients = names.map((name, at) => ({ rule_id: `client-${at}`, name, replace_with: `[Client_${at}]` }));
  return { schema_version: 'client-redaction.v1', clients };
}
