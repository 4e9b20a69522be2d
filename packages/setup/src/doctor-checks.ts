import { SumikeshiError } from '@sumikeshi/text';

/** One thing that `doctor` looked at. Only `detail` may hold a name or another project's path. */
export interface Check {
  readonly status: 'ok' | 'note' | 'warn' | 'fail';
  readonly message: string;
  readonly fix?: string;
  readonly detail?: string;
}

export function ok(message: string): Check {
  return { status: 'ok', message };
}

/** A gap that no set-up can close. It is no pass, and no fault of the user's either. */
export function note(message: string, fix: string): Check {
  return { status: 'note', message, fix };
}

export function warn(message: string, fix: string, detail?: string): Check {
  return { status: 'warn', message, fix, detail };
}

export function fail(message: string, fix: string, detail?: string): Check {
  return { status: 'fail', message, fix, detail };
}

/** Turns a known error into a failed check, so that one fault does not hide the others. */
export async function attempt(fix: string, look: () => Check[] | Promise<Check[]>): Promise<Check[]> {
  try {
    return await look();
  } catch (error) {
    if (!(error instanceof SumikeshiError)) throw error;
    return [fail(error.message, fix, error.detail)];
  }
}
