import { layOutText, wrapLine } from '@sumikeshi/report';
import { Help, type Argument, type Command, type Option } from 'commander';
import { eastAsianWidth } from 'get-east-asian-width';
import { examplesOf } from '../options.js';
import { COMMANDS, SHARED_OPTIONS, WORDS, type CommandWords } from './japanese.js';

/** What a command is filed under: its words after `sumikeshi`. */
export function pathOf(command: Command): string {
  return command.parent === null ? '' : `${pathOf(command.parent)} ${command.name()}`.trim();
}

/** Commander's layout, with Japanese words and widths. What has no Japanese is shown in English. */
class JapaneseHelp extends Help {
  readonly #words: CommandWords | undefined;
  override minWidthToWrap = 24;

  constructor(command: Command, width: number) {
    super();
    this.#words = COMMANDS[pathOf(command)];
    this.helpWidth = width;
  }

  override displayWidth(text: string): number {
    return [...text].reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0)!), 0);
  }

  override boxWrap(text: string, width: number): string {
    const rows = wrapLine(layOutText(text), width);
    return rows.map((runs) => runs.map((run) => run.text).join('')).join('\n');
  }

  override styleTitle(title: string): string {
    return WORDS.titles[title] ?? title;
  }

  override styleUsage(usage: string): string {
    return usage.replace(/\[\w+\]/g, (word) => WORDS.placeholders[word] ?? word);
  }

  override subcommandTerm(command: Command): string {
    return this.styleUsage(super.subcommandTerm(command));
  }

  override commandDescription(command: Command): string {
    return COMMANDS[pathOf(command)]?.about ?? super.commandDescription(command);
  }

  override subcommandDescription(command: Command): string {
    return command.name() === 'help' ? WORDS.helpCommand : this.commandDescription(command);
  }

  override argumentDescription(argument: Argument): string {
    return this.#words?.arguments?.[argument.name()] ?? super.argumentDescription(argument);
  }

  override optionDescription(option: Option): string {
    const { long = '', argChoices } = option;
    const text = this.#words?.options?.[long] ?? SHARED_OPTIONS[long];
    if (text === undefined) return super.optionDescription(option);
    const [, about, stated] = /^([^]*?)(?:（(既定: [^）]*)）)?$/.exec(text)!;
    const fallback: unknown = option.defaultValue;
    const notes = [
      argChoices && `${WORDS.choices}: ${argChoices.join(', ')}`,
      stated ?? (fallback === undefined ? undefined : `${WORDS.default}: ${String(fallback)}`),
    ].filter((note) => note !== undefined);
    return notes.length === 0 ? text : `${about}（${notes.join('。')}）`;
  }
}

/** The whole of a command's help. An example is never wrapped, so that it can be pasted. */
export function japaneseHelp(command: Command, width: number): string {
  const help = new JapaneseHelp(command, width);
  const examples = examplesOf(command);
  const footer = COMMANDS[pathOf(command)]?.footer;
  return [
    help.formatHelp(command, help),
    ...(examples.length === 0 ? [] : [`${WORDS.examples}\n${examples.join('\n')}\n`]),
    ...(footer === undefined ? [] : [`${footer}\n`]),
  ].join('\n');
}
