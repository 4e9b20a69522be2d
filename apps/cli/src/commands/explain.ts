import type { Command } from '@commander-js/extra-typings';
import { fromEnglish, joined, JOINTS, WORD_TEXT, type Message, type Wording } from '@sumikeshi/messages';
import { explain, type Explanation, type HiddenWord, type WordChoices } from '@sumikeshi/pipeline';
import { printable } from '@sumikeshi/text';
import { chooseInput, readInput } from '../input.js';
import { choice, groupOption, ONLY_DICTIONARY, subcommand } from '../options.js';
import type { Session } from '../session.js';
import { adviceOn, type Context, type WordState } from '../word-advice.js';

function describe({ colours }: Session, word: HiddenWord): Message {
  const { text, line, column, marker, layer, type, rule, reason, score, seenIn } = word;
  const place = `${line}:${column}  ${colours.bold(printable(text).replace(/\s+/g, ' '))}`;
  if (marker === '') return WORD_TEXT.removed(place, rule);
  const source = seenIn && printable([seenIn.member, ...(seenIn.note === undefined ? [] : [seenIn.note])].join(': '));
  const why = [
    layer === 'dict' ? WORD_TEXT.byDictionary : WORD_TEXT.byDetector,
    WORD_TEXT.rule(printable(reason)),
    type,
    ...(score === undefined ? [] : [WORD_TEXT.score(score.toFixed(2))]),
    WORD_TEXT.hiddenAs(printable(rule)),
    ...(source === undefined ? [] : [WORD_TEXT.knownFrom(source)]),
  ];
  return joined([`${place} → ${colours.yellow(printable(marker))}`, joined(why, JOINTS.comma)], '  ');
}

function asJson(explanation: Explanation, context: Context): object {
  const advised = (state: WordState): object[] =>
    explanation[state].map(({ choices, ...word }) => {
      const { prose, commands } = adviceOn(choices!, state, context);
      return { ...word, advice: prose, commands };
    });
  return { hidden: advised('hidden'), kept: advised('kept'), blocked: advised('blocked') };
}

function asText(session: Session, { hidden, kept, blocked }: Explanation, context: Context): Wording[] {
  const given = new Set<string>();
  // Each word is advised on once, however often it is in the text.
  const advised = (line: Message, choices: WordChoices | undefined, state: WordState): Wording[] => {
    const { lines, prose } = adviceOn(choices!, state, context);
    if (given.has(prose)) return [line];
    given.add(prose);
    return [line, ...lines.map((each) => session.colours.dim(`    ${printable(session.say(each))}`))];
  };
  return [
    ...hidden.flatMap((word) => advised(describe(session, word), word.choices, 'hidden')),
    ...kept.flatMap(({ text, line, column, reason, choices }) =>
      advised(WORD_TEXT.stays(`${line}:${column}  ${printable(text)}`, printable(reason)), choices, 'kept'),
    ),
    ...blocked.flatMap(({ text, rule, remedy, choices }) =>
      advised(WORD_TEXT.wouldBlock(printable(text), rule, fromEnglish(remedy)), choices, 'blocked'),
    ),
    WORD_TEXT.total(hidden.length),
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
