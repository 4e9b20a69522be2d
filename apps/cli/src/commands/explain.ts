import { resolve } from 'node:path';
import { explain, type Explanation, type HiddenWord } from '@sumikeshi/pipeline';
import { printable } from '@sumikeshi/text';
import type { Command } from 'commander';
import { chooseInput, readInput, STDIN } from '../input.js';
import { choice, dictionaryOption, groupOption, subcommand } from '../options.js';
import { plural, type Session } from '../session.js';
import { adviser, type Advice, type WordState } from '../word-advice.js';

interface Flags {
  readonly input?: string;
  readonly dict?: string;
  readonly crossProjectGroup?: string;
  readonly format?: 'text' | 'json';
}

/** Each word is advised on once, however often it is in the text. */
function adviceOnce({ colours }: Session): (advice: Advice) => string[] {
  const given = new Set<string>();
  return ({ lines }) => {
    const key = lines.join('\n');
    if (given.has(key)) return [];
    given.add(key);
    return lines.map((line) => colours.dim(`    ${printable(line)}`));
  };
}

function describe({ colours }: Session, word: HiddenWord): string {
  const { text, line, column, marker, layer, type, rule, reason, score, seenIn } = word;
  const place = `${line}:${column}  ${colours.bold(printable(text).replace(/\s+/g, ' '))}`;
  if (marker === '') return `${place} is removed  ${rule}`;
  const why = [
    layer === 'dict' ? 'dictionary (2a)' : 'NER (2b)',
    `rule ${reason}`,
    type,
    ...(score === undefined ? [] : [`score ${score.toFixed(2)}`]),
    `hidden as ${rule}`,
    ...(seenIn === undefined
      ? []
      : [`known from ${seenIn.member}${seenIn.note === undefined ? '' : `: ${seenIn.note}`}`]),
  ];
  return `${place} → ${colours.yellow(printable(marker))}  ${printable(why.join(', '))}`;
}

async function runExplain(session: Session, file: string | undefined, flags: Flags): Promise<void> {
  const input = chooseInput(session, file, flags);
  const explanation = await explain(session.project, await readInput(session, input), {
    file: 'file' in input && input.file !== STDIN ? resolve(session.host.cwd, input.file) : undefined,
    dictionaryFile: flags.dict,
    group: flags.crossProjectGroup,
    choices: true,
  });
  const { hidden, kept, blocked } = explanation;
  const advise = adviser({ cwd: session.flags.cwd, dict: flags.dict });
  if (flags.format === 'json') {
    const advised = (words: Explanation[keyof Explanation], state: WordState): object[] =>
      words.map(({ choices, ...word }) => {
        const { prose, commands } = advise(choices!, state);
        return { ...word, advice: prose, commands };
      });
    return session.printJson({
      hidden: advised(hidden, 'hidden'),
      kept: advised(kept, 'kept'),
      blocked: advised(blocked, 'blocked'),
    });
  }
  const once = adviceOnce(session);
  await session.printLines([
    ...hidden.flatMap((word) => [describe(session, word), ...once(advise(word.choices!, 'hidden'))]),
    ...kept.flatMap(({ text, line, column, reason, choices }) => [
      printable(`${line}:${column}  ${text} stays  ${reason}`),
      ...once(advise(choices!, 'kept')),
    ]),
    ...blocked.flatMap(({ text, rule, remedy, choices }) => [
      printable(`${text} would block a report (${rule}). ${remedy}`),
      ...once(advise(choices!, 'blocked')),
    ]),
    `${plural(hidden.length, 'span')} hidden. To hide another name: sumikeshi dict add NAME`,
  ]);
}

export function addExplain(program: Command, session: Session): void {
  subcommand(
    program,
    'explain',
    'show each hidden word, why it was hidden, and the command that keeps it (prints names)',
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
