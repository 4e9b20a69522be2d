// Every question is asked through these, so that each is printable, is in the user's language, and can be left.
import { PROMPTS, type Wording } from '@sumikeshi/messages';
import { printable } from '@sumikeshi/text';
import type { Session } from '../session.js';

/** The user pressed Ctrl-C, or the input ended, at a question. */
export class Cancelled extends Error {}

interface Choice<Value, Text = Wording> {
  readonly value: Value;
  readonly name: Text;
  /** What stands for it once the question is answered. */
  readonly short?: Text;
  readonly description?: Text;
  readonly checked?: boolean;
}

interface Streams {
  readonly input: NodeJS.ReadStream;
  readonly output: NodeJS.WriteStream;
  readonly signal: AbortSignal;
}

export function canAsk({ host: { stdin, stdout } }: Session): boolean {
  return stdout.isTTY && stdin().isTTY;
}

/** A folder's name can hold anything, even a line that looks like another choice. */
export function oneLine(session: Session, wording: Wording): string {
  return printable(session.say(wording)).replace(/[\n\t]/g, ' ');
}

async function asking<Answer>({ host }: Session, prompt: (streams: Streams) => Promise<Answer>): Promise<Answer> {
  const input = host.stdin();
  if (input.readableEnded) throw new Cancelled();
  const ending = new AbortController();
  const end = (): void => ending.abort();
  // Ctrl-D on an empty line makes the prompt stop reading, and it would then never settle.
  const onKey = (_: unknown, key?: { readonly ctrl?: boolean; readonly name?: string }): void => {
    if (key?.ctrl === true && key.name === 'd') setImmediate(() => input.isPaused() && end());
  };
  input.on('end', end).on('keypress', onKey);
  try {
    return await prompt({ input, output: host.stdout, signal: ending.signal });
  } catch (error) {
    const isLeft = error instanceof Error && ['ExitPromptError', 'AbortPromptError'].includes(error.name);
    throw isLeft ? new Cancelled() : error;
  } finally {
    input.off('end', end).off('keypress', onKey);
  }
}

function shown<Value>(session: Session, choices: readonly Choice<Value>[]): Choice<Value, string>[] {
  return choices.map(({ name, short = name, description = '', ...rest }) => ({
    ...rest,
    name: oneLine(session, name),
    short: oneLine(session, short),
    description: oneLine(session, description),
  }));
}

export async function tick<Value>(
  session: Session,
  question: Wording,
  choices: readonly Choice<Value>[],
): Promise<Value[]> {
  const { default: checkbox } = await import('@inquirer/checkbox');
  const style = {
    keysHelpTip: () => session.colours.dim(session.say(PROMPTS.tickKeys)),
    renderSelectedChoices: (ticked: readonly { readonly short: string }[]) =>
      ticked.map(({ short }) => short).join(', ') || session.say(PROMPTS.none),
  };
  // A list that is taller than the screen would push its question off the top.
  const pageSize = Math.max(3, Math.min(20, (session.host.stdout.rows || Infinity) - 8));
  const message = oneLine(session, question);
  return asking(session, (streams) =>
    checkbox({ message, choices: shown(session, choices), pageSize, loop: false, theme: { style } }, streams),
  );
}

export async function choose<Value>(
  session: Session,
  question: Wording,
  choices: readonly Choice<Value>[],
  usual: Value,
): Promise<Value> {
  const { default: select } = await import('@inquirer/select');
  const style = { keysHelpTip: () => session.colours.dim(session.say(PROMPTS.chooseKeys)) };
  const message = oneLine(session, question);
  return asking(session, (streams) =>
    select({ message, choices: shown(session, choices), default: usual, theme: { style } }, streams),
  );
}

interface TextOptions {
  /** What Enter alone answers. */
  readonly usual?: string;
  /** What is wrong with an answer, which is then asked for again. */
  readonly faultIn?: (answer: string) => Wording | undefined;
  /** How an accepted answer is shown. */
  readonly echo?: (answer: string) => Wording;
}

/** A line of text, trimmed. It is empty if the question was skipped. */
export async function askText(session: Session, question: Wording, options: TextOptions = {}): Promise<string> {
  const { default: input } = await import('@inquirer/input');
  const { usual, faultIn, echo = (answer) => answer || PROMPTS.none } = options;
  const validate = (typed: string): string | true => {
    const fault = faultIn?.(typed.trim());
    return fault === undefined || oneLine(session, fault);
  };
  const transformer = (typed: string, { isFinal }: { readonly isFinal: boolean }): string =>
    isFinal ? session.colours.cyan(oneLine(session, echo(typed.trim()))) : typed;
  const config = { message: oneLine(session, question), default: usual && oneLine(session, usual), validate };
  return (await asking(session, (streams) => input({ ...config, transformer }, streams))).trim();
}

/** A Japanese keyboard may be typing full-width letters or kana. */
function meaningOf(answer: string): boolean | undefined {
  const plain = answer.normalize('NFKC').toLowerCase();
  if (['y', 'yes', 'はい'].includes(plain)) return true;
  return ['n', 'no', 'いいえ', 'ん'].includes(plain) ? false : undefined;
}

export async function confirm(session: Session, question: Wording, usual: boolean): Promise<boolean> {
  const answer = await askText(session, `${session.say(question)} ${usual ? '(Y/n)' : '(y/N)'}`, {
    faultIn: (typed) => (typed === '' || meaningOf(typed) !== undefined ? undefined : PROMPTS.yesOrNo),
    echo: (typed) => ((meaningOf(typed) ?? usual) ? PROMPTS.yes : PROMPTS.no),
  });
  return meaningOf(answer) ?? usual;
}
