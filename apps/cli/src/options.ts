import { Option, type Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { USAGE } from '@sumikeshi/messages';
import { invalidValue } from './commander-errors.js';
import { usageError } from './failure.js';

/** An option that takes one of a few values. */
export function choice<Usage extends string, const Value extends string>(
  usage: Usage,
  description: string,
  values: readonly Value[],
): Option<Usage, undefined, undefined, undefined, false, Value> {
  return new Option(usage, description).choices(values);
}

export function wholeNumber(value: string): number {
  if (!/^\d{1,15}$/.test(value)) throw invalidValue(USAGE.wholeNumber);
  return Number(value);
}

export function notBlank(value: string): string {
  if (value.trim() === '') throw invalidValue(USAGE.notBlank);
  return value;
}

/** Commander's own message would repeat the value, which is the raw query when it is given here by mistake. */
export function queryHash(value: string): string {
  if (!/^[0-9a-f]{64}$/i.test(value)) throw usageError(USAGE.queryHash);
  return value;
}

export function commaList(value: string): string[] {
  return value
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

const GROUP = '-g, --cross-project-group <name>';

export function groupOption(description: string): Option<typeof GROUP, undefined, undefined, string> {
  return new Option(GROUP, description).argParser(notBlank);
}

export const ONLY_DICTIONARY = "use only this dictionary, instead of the project's and the home folder's";
export const PAGE_LANGUAGE = "the page's language (default: ja when the text has any Japanese)";

const EXAMPLES = new WeakMap<CommandUnknownOpts, string[]>();

/** The lines of a command's examples, which are the same in every language. */
export function examplesOf(command: CommandUnknownOpts): readonly string[] {
  return EXAMPLES.get(command) ?? [];
}

export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  sumikeshi ${example}`);
  EXAMPLES.set(command, lines);
  return command.addHelpText('after', `\nExample${examples.length > 1 ? 's' : ''}:\n${lines.join('\n')}`);
}

/** A subcommand whose help ends with examples. */
export function subcommand(
  parent: CommandUnknownOpts,
  name: string,
  description: string,
  ...examples: string[]
): Command {
  return withExamples(parent.command(name).description(description), ...examples);
}

/** Collects the values of a flag that may be given more than once. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, notBlank(value)];
}
