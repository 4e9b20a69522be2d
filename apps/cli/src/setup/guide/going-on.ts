import { SumikeshiError } from '@sumikeshi/text';
import { reportFailure } from '../../failure.js';
import type { Session } from '../../session.js';

/** Runs work that the rest of the set-up can do without. A known failure is reported and sets the exit code. */
export async function goingOn<T>(session: Session, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof SumikeshiError)) throw error;
    session.exitCode = reportFailure(session, error);
    return undefined;
  }
}
