import type { Message, Wording } from '@sumikeshi/messages';
import { SumikeshiError, wordsOf } from '@sumikeshi/text';

/** One thing that `doctor` looked at. Only `detail` may hold a name or another project's path. */
export interface Check {
  readonly status: 'ok' | 'note' | 'warn' | 'fail';
  readonly message: Message;
  readonly fix?: Message;
  readonly detail?: Wording;
}

export function ok(message: Message, detail?: Wording): Check {
  return { status: 'ok', message, detail };
}

/** A gap that no set-up can close. It is no pass, and no fault of the user's either. */
export function note(message: Message, fix: Message): Check {
  return { status: 'note', message, fix };
}

export function warn(message: Message, fix: Message, detail?: Wording): Check {
  return { status: 'warn', message, fix, detail };
}

export function fail(message: Message, fix: Message, detail?: Wording): Check {
  return { status: 'fail', message, fix, detail };
}

/** Turns a known error into a failed check, so that one fault does not hide the others. */
export async function attempt(fix: Message, look: () => Check[] | Promise<Check[]>): Promise<Check[]> {
  try {
    return await look();
  } catch (error) {
    if (!(error instanceof SumikeshiError)) throw error;
    const { message, detail } = wordsOf(error);
    return [fail(message, fix, detail)];
  }
}
