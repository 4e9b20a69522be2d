import { Help, type CommandUnknownOpts, type Option } from '@commander-js/extra-typings';
import { COMMAND_HELP, HELP_WORDS, SHARED_HELP, type CommandHelp } from '@sumikeshi/messages';
import { layOutText, wrapLine } from '@sumikeshi/report';
import { eastAsianWidth } from 'get-east-asian-width';
import { examplesOf } from '../options.js';

/** What a command is filed under: its words after `sumikeshi`. */
export function pathOf(command: CommandUnknownOpts): string {
  return command.parent === null ? '' : `${pathOf(command.parent)} ${command.name()}`.trim();
}

const ENGLISH = new Help();

function withPlaceholders(usage: string): string {
  return usage.replace(/\[\w+\]/g, (word) => HELP_WORDS.placeholders[word] ?? word);
}

function about(command: CommandUnknownOpts): string {
  return COMMAND_HELP[pathOf(command)]?.about ?? command.description();
}

function describeOption(option: Option, words: CommandHelp | undefined): string {
  const { long = '', argChoices } = option;
  const text = words?.options?.[long] ?? SHARED_HELP[long];
  if (text === undefined) return ENGLISH.optionDescription(option);
  const [, purpose, stated] = /^([^]*?)(?:（(既定: [^）]*)）)?$/.exec(text)!;
  const fallback: unknown = option.defaultValue;
  const notes = [
    argChoices && `${HELP_WORDS.choices}: ${argChoices.join(', ')}`,
    stated ?? (fallback === undefined ? undefined : `${HELP_WORDS.default}: ${String(fallback)}`),
  ].filter((note) => note !== undefined);
  return notes.length === 0 ? text : `${purpose}（${notes.join('。')}）`;
}

/** A command's help in Commander's layout, with Japanese words and widths. What has no Japanese is shown in English. */
export function japaneseHelp(command: CommandUnknownOpts, helpWidth: number): string {
  const words = COMMAND_HELP[pathOf(command)];
  command.configureHelp({
    helpWidth,
    minWidthToWrap: 24,
    displayWidth: (text) => [...text].reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0)!), 0),
    boxWrap: (text, width) =>
      wrapLine(layOutText(text), width)
        .map((runs) => runs.map((run) => run.text).join(''))
        .join('\n'),
    styleTitle: (title) => HELP_WORDS.titles[title] ?? title,
    styleUsage: withPlaceholders,
    subcommandTerm: (each) => withPlaceholders(ENGLISH.subcommandTerm(each)),
    commandDescription: about,
    subcommandDescription: (each) => (each.name() === 'help' ? HELP_WORDS.helpCommand : about(each)),
    argumentDescription: (argument) => words?.arguments?.[argument.name()] ?? ENGLISH.argumentDescription(argument),
    optionDescription: (option) => describeOption(option, words),
  });
  const help = command.createHelp();
  // An example is never wrapped, so that it can be pasted.
  const examples = examplesOf(command);
  const footer = words?.footer;
  return [
    help.formatHelp(command, help),
    ...(examples.length === 0 ? [] : [`${HELP_WORDS.examples}\n${examples.join('\n')}\n`]),
    ...(footer === undefined ? [] : [`${footer}\n`]),
  ].join('\n');
}
