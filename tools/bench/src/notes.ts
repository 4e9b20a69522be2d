import { DEMO_GROUP, type Bench } from './bench.js';

export const NOTE_LENGTH = 400;
/** A note that has only just been written is not trusted to the index, and file times may move in steps of two seconds. */
export const SETTLING_MS = 2600;

export function nextNote({ writer }: Bench): string {
  return `# ${writer.word('noun')}の${writer.word('action')}\n\n${writer.text(NOTE_LENGTH)}\n`;
}

/** Every query is new, and holds a word that many notes have. */
export function nextQuery({ writer }: Bench): string {
  return `認証 ${writer.word('action')} ${writer.word('noun')}`;
}

/** The text of a dictionary file that lists these clients. */
export function dictionaryOf(names: readonly string[]): string {
  const entryOf = (name: string, at: number): string =>
    `  - rule_id: c-${at}\n    name: "${name}"\n    replace_with: "[Client_${at}]"\n`;
  return `schema_version: client-redaction.v1\nclients:\n${names.map(entryOf).join('')}`;
}

/** The text of a groups file with one group. */
export function groupOf(name: string, members: readonly string[]): string {
  return `schema_version: cross-project-group.v1\ngroups:\n  - name: ${name}\n    members: [${members.join(', ')}]\n`;
}

/** A copy of the demo's first project, with two of the others in its group. */
export function threeProjects(bench: Bench, folder: string): string {
  const root = bench.copyDemo(folder);
  const group = groupOf(DEMO_GROUP, ['my-app', 'noraicorp', 'tsukimori-clinic']);
  bench.write(`${folder}/my-app/.claude/rules/cross-project-groups.yaml`, group);
  return root;
}
