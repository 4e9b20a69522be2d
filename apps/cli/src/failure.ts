import { CommanderError } from '@commander-js/extra-typings';
import { fromEnglish, IN_AND_OUT, JOINTS, type Message } from '@sumikeshi/messages';
import { BlockedError, type ErrorCode, type Finding } from '@sumikeshi/pipeline';
import { SumikeshiError, systemCause, warning } from '@sumikeshi/text';
import type { Session } from './session.js';

export const EXIT = { failure: 1, usage: 2, notFound: 3, logUnwritable: 3, invalidJson: 4 } as const;

const exitCodes = new WeakMap<SumikeshiError, number>();

export function usageError(message: Message): SumikeshiError {
  return SumikeshiError.of('invalid-request', message);
}

/** Runs one step of a command, in which these errors have exit codes of their own. */
export async function withExitCodes<T>(
  codes: Readonly<Partial<Record<ErrorCode, number>>>,
  step: () => Promise<T>,
): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof SumikeshiError && error.code in codes) exitCodes.set(error, codes[error.code as ErrorCode]!);
    throw error;
  }
}

export function reportFindings(session: Session, findings: readonly Finding[], file?: string): void {
  for (const finding of findings) {
    const { rule, path = file, line, column, remedy } = finding;
    const word =
      session.showsNames() && finding.reveal() !== '' ? ` ${JSON.stringify(finding.reveal().slice(0, 80))}` : '';
    const place = `${path === undefined ? '' : `in ${path} `}at line ${line}, column ${column}`;
    session.note(`detected: ${rule}${word} ${place}. ${remedy}`);
    // Scripts match that line, so another language gets one of its own.
    const translated = session.say(fromEnglish(remedy));
    if (translated !== remedy) session.note(`  ${translated}`);
  }
  if (findings.length > 0 && !session.showsNames()) session.note(IN_AND_OUT.showWords);
}

/** Says what went wrong, with no stack trace, and gives the exit code. */
export function reportFailure(session: Session, error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
  if (error instanceof BlockedError) reportFindings(session, error.findings);
  if (error instanceof SumikeshiError) {
    session.report('ERROR', error);
    return exitCodes.get(error) ?? (error.code === 'invalid-request' ? EXIT.usage : EXIT.failure);
  }
  // An unforeseen error's message can hold a path or a piece of the text.
  const message = session.showsNames()
    ? systemCause(error)
    : JOINTS.faultAndFix(systemCause(error), IN_AND_OUT.showCause);
  session.report('ERROR', warning('unexpected', message, String(error)));
  return EXIT.failure;
}
