import { fromEnglish, SYSTEM, WORD_TEXT, type Message } from '@sumikeshi/messages';
import type { Explanation, WordChoices } from '@sumikeshi/pipeline';
import { shellWord } from '@sumikeshi/setup';

export type WordState = keyof Explanation;

interface Advice {
  /** Each is a line for a POSIX shell, to be run where `explain` was. */
  readonly commands: { readonly keep?: string; readonly hide?: string; readonly own?: string };
  /** A command ends its line, so that it can be copied. */
  readonly lines: readonly Message[];
  /** The same on one line and in English, for JSON. */
  readonly prose: string;
}

/** The flags of `explain` that its commands need too, to reach the same files. */
export interface Context {
  readonly cwd?: string;
  readonly dict?: string;
}

function commandsFor({ word, keep, hide, own, review }: WordChoices, context: Context): Advice['commands'] {
  const { cwd, dict } = { ...context, ...(review && { cwd: review.folder }) };
  const flag = (name: string, value?: string): string[] => (value === undefined ? [] : [name, value]);
  const command = (...words: string[]): string =>
    ['sumikeshi', ...flag('--cwd', cwd), ...words].map(shellWord).join(' ');
  if (review !== undefined) {
    return {
      keep: review.keep?.map((each) => command('review', '--keep', each)).join(' && '),
      hide: review.hide && command('review', '--hide', word, '--kind', review.hide),
    };
  }
  const operand = (...texts: string[]): string[] =>
    texts.some((text) => text.startsWith('-')) ? ['--', ...texts] : texts;
  const files = { project: [], home: ['--global'], file: flag('--dict', dict) };
  const removals = (keep?.remove ?? []).map(({ name, scope }) =>
    command('dict', 'remove', ...files[scope], ...operand(name)),
  );
  const type = flag('--type', hide === 'client' ? undefined : hide);
  return {
    keep: keep && [...removals, command('allow', ...operand(...keep.allow))].join(' && '),
    hide: hide && command('dict', 'add', ...files.file, ...type, ...operand(word)),
    own: own && command('init', '--own', own),
  };
}

/** Turns the choices for a word into commands, and into the lines that offer them. */
export function adviceOn(choices: WordChoices, state: WordState, context: Context): Advice {
  const commands = commandsFor(choices, context);
  const { keep, hide, own } = commands;
  const { fixed } = choices;
  // Removing a whole entry shows its other names too, which the bare command does not say.
  const isListed = (choices.keep?.remove.length ?? 0) > 0;
  const offers = [
    { lead: WORD_TEXT.ifOwn, command: own },
    { lead: isListed ? WORD_TEXT.toUnlist : WORD_TEXT.toKeep, command: keep },
    { lead: state === 'hidden' ? WORD_TEXT.toHideForCertain : WORD_TEXT.toHide, command: hide },
  ].filter(({ command }) => command !== undefined);
  const none =
    fixed === undefined ? [] : [(state === 'kept' ? WORD_TEXT.cannotHide : WORD_TEXT.cannotKeep)(fromEnglish(fixed))];
  return {
    commands,
    lines: [...none, ...offers.map(({ lead, command }) => SYSTEM.about(lead, command!))],
    prose: [...none.map(({ en }) => en), ...offers.map(({ lead, command }) => `${lead.en}: \`${command}\`.`)].join(' '),
  };
}
