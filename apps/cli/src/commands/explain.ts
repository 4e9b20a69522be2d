import { resolve } from 'node:path';
import { explain, type HiddenWord } from '@sumikeshi/pipeline';
import { printable } from '@sumikeshi/text';
import type { Command } from 'commander';
import { chooseInput, readInput, STDIN } from '../input.js';
import { choice, dictionaryOption, groupOption, subcommand } from '../options.js';
import { plural, type Session } from '../session.js';
import { shellWord } from '../shell-word.js';

interface Flags {
  readonly input?: string;
  readonly dict?: string;
  readonly crossProjectGroup?: string;
  readonly format?: 'text' | 'json';
}

function adviceFor({ layer, type, reason, marker, text }: HiddenWord): string {
  if (type === 'project') return 'It is the name or path of a member of the group, and is always hidden.';
  if (layer === 'dict')
    return `To keep it, take it out of ${reason} in the dictionary. To show it in this project's own text only: sumikeshi init --own NAME`;
  if (reason === 'user-pattern') return 'It matches one of hide.patterns in sumikeshi.yaml.';
  if (type === 'amount') return 'Sums of money are hidden while hide.amounts is on in sumikeshi.yaml.';
  const word = text.replace(/\s+/g, ' ');
  const keep = `To keep it, add ${JSON.stringify(word)} to allow in sumikeshi.yaml.`;
  if (marker.startsWith('[REDACTED_')) return keep;
  const flags = `${type === 'person' ? '--type person ' : ''}${word.startsWith('-') ? '-- ' : ''}`;
  return `${keep} To hide it for certain: sumikeshi dict add ${flags}${shellWord(word)}`;
}

function describe({ colours }: Session, hidden: readonly (HiddenWord & { advice: string })[]): string[] {
  const advised = new Set<string>();
  return hidden.flatMap(({ text, line, column, marker, layer, type, reason, score, advice }) => {
    const by = layer === 'dict' ? 'dictionary (2a)' : 'NER (2b)';
    const why = [by, `rule ${reason}`, type, ...(score === undefined ? [] : [`score ${score.toFixed(2)}`])].join(', ');
    const word = colours.bold(printable(text).replace(/\s+/g, ' '));
    const heading = `${line}:${column}  ${word} → ${colours.yellow(printable(marker))}  ${printable(why)}`;
    if (advised.has(advice)) return [heading];
    advised.add(advice);
    return [heading, colours.dim(`    ${printable(advice)}`)];
  });
}

async function runExplain(session: Session, file: string | undefined, flags: Flags): Promise<void> {
  const input = chooseInput(session, file, flags);
  const explanation = await explain(session.project, await readInput(session, input), {
    file: 'file' in input && input.file !== STDIN ? resolve(session.host.cwd, input.file) : undefined,
    dictionaryFile: flags.dict,
    group: flags.crossProjectGroup,
  });
  const hidden = explanation.hidden.map((word) => ({ ...word, advice: adviceFor(word) }));
  const { kept, blocked } = explanation;
  if (flags.format === 'json') return session.printJson({ hidden, kept, blocked });
  await session.printLines([
    ...describe(session, hidden),
    ...kept.map(({ text: word, line, column, reason }) => printable(`${line}:${column}  ${word} stays  ${reason}`)),
    ...blocked.map(({ text: word, rule, remedy }) => printable(`${word} would block a report (${rule}). ${remedy}`)),
    `${plural(hidden.length, 'span')} hidden. To hide another name: sumikeshi dict add NAME`,
  ]);
}

export function addExplain(program: Command, session: Session): void {
  subcommand(
    program,
    'explain',
    'show each hidden word, why it was hidden, and how to keep it (prints names)',
    'explain --input "田中さんに確認"',
    'explain ../my-cli/.claude/memory/decisions.md --cross-project-group PersonalTools',
  )
    .argument('[file]', 'the file to read, or - for standard input')
    .option('--input <text>', 'explain this text')
    .addOption(dictionaryOption())
    .addOption(groupOption("also hide what a search of this group would: its members' names, dictionaries and notes"))
    .addOption(choice('--format <format>', '(default: text)', ['text', 'json']))
    .action((file: string | undefined, flags: Flags) => runExplain(session, file, flags));
}
