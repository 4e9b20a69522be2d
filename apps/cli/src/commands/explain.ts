import type { Command } from '@commander-js/extra-typings';
import { explain, type Explanation, type HiddenWord, type WordChoices } from '@sumikeshi/pipeline';
import { printable } from '@sumikeshi/text';
import { chooseInput, readInput } from '../input.js';
import { choice, groupOption, ONLY_DICTIONARY, subcommand } from '../options.js';
import { plural, type Session } from '../session.js';
import { adviceOn, type Context, type WordState } from '../word-advice.js';

function describe({ colours }: Session, word: HiddenWord): string {
  const { text, line, column, marker, layer, type, rule, reason, score, seenIn } = word;
  const place = `${line}:${column}  ${colours.bold(printable(text).replace(/\s+/g, ' '))}`;
  if (marker === '') return `${place} is removed  ${rule}`;
  const why = [layer === 'dict' ? 'dictionary (2a)' : 'NER (2b)', `rule ${reason}`, type];
  if (score !== undefined) why.push(`score ${score.toFixed(2)}`);
  why.push(`hidden as ${rule}`);
  if (seenIn !== undefined)
    why.push(`known from ${seenIn.member}${seenIn.note === undefined ? '' : `: ${seenIn.note}`}`);
  return `${place} → ${colours.yellow(printable(marker))}  ${printable(why.join(', '))}`;
}

function asJson(explanation: Explanation, context: Context): object {
  const advised = (state: WordState): object[] =>
    explanation[state].map(({ choices, ...word }) => {
      const { prose, commands } = adviceOn(choices!, state, context);
      return { ...word, advice: prose, commands };
    });
  return { hidden: advised('hidden'), kept: advised('kept'), blocked: advised('blocked') };
}

function asText(session: Session, { hidden, kept, blocked }: Explanation, context: Context): string[] {
  const given = new Set<string>();
  // Each word is advised on once, however often it is in the text.
  const advised = (line: string, choices: WordChoices | undefined, state: WordState): string[] => {
    const { lines, prose } = adviceOn(choices!, state, context);
    if (given.has(prose)) return [line];
    given.add(prose);
    return [line, ...lines.map((each) => session.colours.dim(`    ${printable(each)}`))];
  };
  return [
    ...hidden.flatMap((word) => advised(describe(session, word), word.choices, 'hidden')),
    ...kept.flatMap(({ text, line, column, reason, choices }) =>
      advised(printable(`${line}:${column}  ${text} stays  ${reason}`), choices, 'kept'),
    ),
    ...blocked.flatMap(({ text, rule, remedy, choices }) =>
      advised(printable(`${text} would block a report (${rule}). ${remedy}`), choices, 'blocked'),
    ),
    `${plural(hidden.length, 'span')} hidden. To hide another name: sumikeshi dict add NAME`,
  ];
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
    .option('--dict <file>', ONLY_DICTIONARY)
    .addOption(groupOption("also hide what a search of this group would: its members' names, dictionaries and notes"))
    .addOption(choice('--format <format>', '(default: text)', ['text', 'json']))
    .action(async (file, flags) => {
      const input = chooseInput(session, file, flags.input);
      const { dict, crossProjectGroup: group } = flags;
      const options = { file: input.path, dictionaryFile: dict, group, choices: true };
      const explanation = await explain(session.project, await readInput(session, input), options);
      const context = { cwd: session.flags.cwd, dict };
      if (flags.format === 'json') await session.printJson(asJson(explanation, context));
      else await session.printLines(asText(session, explanation, context));
    });
}
