import { createRedactor, createScanner } from '@sumikeshi/pipeline';
import type { Span } from '@sumikeshi/text';
import type { Command } from 'commander';
import { chooseInput, readInput } from '../input.js';
import { choice, dictionaryOption, groupOption, subcommand } from '../options.js';
import { plural, printable, type Session } from '../session.js';
import { shellWord } from '../shell-word.js';

interface Flags {
  readonly input?: string;
  readonly dict?: string;
  readonly crossProjectGroup?: string;
  readonly format?: 'text' | 'json';
}

interface Explanation extends Span {
  readonly text: string;
  readonly line: number;
  readonly column: number;
  readonly advice: string;
}

function adviceFor({ layer, type, reason, marker }: Span, text: string): string {
  if (type === 'project') return 'It is the name or path of a member of the group, and is always hidden.';
  if (layer === 'dict') return `To keep it, take it out of ${reason} in the dictionary.`;
  const word = text.replace(/\s+/g, ' ');
  const keep = `To keep it, add ${JSON.stringify(word)} to allow in sumikeshi.yaml.`;
  if (marker.startsWith('[REDACTED_')) return keep;
  const flags = `${type === 'person' ? '--type person ' : ''}${word.startsWith('-') ? '-- ' : ''}`;
  return `${keep} To hide it for certain: sumikeshi dict add ${flags}${shellWord(word)}`;
}

function explain(source: string, spans: readonly Span[]): Explanation[] {
  let line = 1;
  let lineStart = 0;
  let at = 0;
  return spans.map((span) => {
    for (; at < span.start; at++) {
      if (source[at] === '\n') [line, lineStart] = [line + 1, at + 1];
    }
    const text = source.slice(span.start, span.end);
    return { text, line, column: span.start - lineStart + 1, ...span, advice: adviceFor(span, text) };
  });
}

function describe({ colours }: Session, hidden: readonly Explanation[]): string[] {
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
  const source = await readInput(session, chooseInput(session, file, flags));
  const dictionaryFile = flags.dict;
  const redactor = await createRedactor(session.project, { dictionaryFile, group: flags.crossProjectGroup });
  const { text, spans } = redactor.redact(source);
  const hidden = explain(source, spans);
  // As in a search, common words block again when name detection has failed open.
  const allowCommonWords = redactor.nerUnavailable ? false : undefined;
  // A search removes private blocks before the scan sees them.
  const findings = createScanner(session.project, { dictionaryFile, allowCommonWords }).scan(text, { format: 'text' });
  const blocking = findings.filter(({ rule }) => rule !== 'private-tag');
  const blocked = [
    ...new Map(blocking.map(({ rule, remedy, reveal }) => [reveal(), { text: reveal(), rule, remedy }])).values(),
  ];
  if (flags.format === 'json') return session.printJson({ hidden, blocked });
  await session.printLines([
    ...describe(session, hidden),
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
    .addOption(groupOption("also hide what a search of this group would: its members' names and dictionaries"))
    .addOption(choice('--format <format>', '(default: text)', ['text', 'json']))
    .action((file: string | undefined, flags: Flags) => runExplain(session, file, flags));
}
