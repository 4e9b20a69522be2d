import { asMessage, SYSTEM, type Message, type Wording } from '@sumikeshi/messages';
import type { ErrorCode } from './error-codes.js';

/** Something that went wrong without stopping the work. */
export interface Warning {
  /** Stable and kebab-case. */
  readonly code: string;
  /** Safe for a CI log or a model's context: it holds no name, member, query or line of a rule file. */
  readonly message: string;
  /** What the owner needs to find the cause. It may hold names and paths, so show it to the owner only. */
  readonly detail?: string;
}

/**
 * A warning's or an error's words in each language. Its own `message` and `detail` are the English ones, which JSON shows.
 * A copy has only those, so pass the object itself on, or use `reworded`.
 */
const WORDINGS = new WeakMap<Warning, { readonly message: Message; readonly detail: Message | undefined }>();

function keepWords(problem: Warning, message: Wording, detail: Wording | undefined): void {
  WORDINGS.set(problem, { message: asMessage(message), detail: detail === undefined ? undefined : asMessage(detail) });
}

/** What a warning or an error says. One that another program made has the same words in each language. */
export function wordsOf(problem: Warning): { readonly message: Message; readonly detail: Message | undefined } {
  const { message, detail } = problem;
  return (
    WORDINGS.get(problem) ?? {
      message: asMessage(message),
      detail: detail === undefined ? undefined : asMessage(detail),
    }
  );
}

export function warning(code: string, message: Message, detail?: Wording): Warning {
  const made = { code, message: message.en, ...(detail === undefined ? {} : { detail: asMessage(detail).en }) };
  keepWords(made, message, detail);
  return made;
}

/** A warning with the code and the detail of another problem, whose message it builds on. */
export function reworded(problem: Warning, reword: (message: Message) => Message): Warning {
  const { message, detail } = wordsOf(problem);
  return warning(problem.code, reword(message), detail);
}

/** A failure with a known cause. Its `message` is safe to show anywhere, and its `detail` is not. */
export class SumikeshiError extends Error implements Warning {
  override readonly name = 'SumikeshiError';
  readonly code: string;

  constructor(code: string, message: Wording, detail?: Wording) {
    super(asMessage(message).en);
    this.code = code;
    keepWords(this, message, detail);
  }

  /** An error with one of sumikeshi's own codes and a message in each language, which the compiler checks. */
  static of(code: ErrorCode, message: Message, detail?: Wording): SumikeshiError {
    return new SumikeshiError(code, message, detail);
  }

  /** One of Node's errors as `fault (cause)`. An error that is already sumikeshi's stays as it is. */
  static from(error: unknown, code: ErrorCode, fault: Message, detail?: Wording): SumikeshiError {
    if (error instanceof SumikeshiError) return error;
    return SumikeshiError.of(code, SYSTEM.because(fault, systemCause(error)), detail);
  }

  /** A getter stays out of `console.log(error)` and `JSON.stringify(error)`. */
  get detail(): string | undefined {
    return WORDINGS.get(this)?.detail?.en;
  }
}

/** Why a file operation failed, in words. Node's own message is never used, because it holds the path. */
export function systemCause(error: unknown): Message {
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (typeof code !== 'string' || !/^E[A-Z]+$/.test(code)) return SYSTEM.unexpected;
  const causes: Readonly<Record<string, Message>> = {
    EACCES: SYSTEM.denied,
    EBUSY: SYSTEM.busy,
    EDQUOT: SYSTEM.overQuota,
    EEXIST: SYSTEM.fileInTheWay,
    EFBIG: SYSTEM.fileTooBig,
    EINVAL: SYSTEM.notOrdinary,
    EISDIR: SYSTEM.isFolder,
    ELOOP: SYSTEM.linkLoop,
    ENAMETOOLONG: SYSTEM.nameTooLong,
    ENOENT: SYSTEM.missing,
    ENOSPC: SYSTEM.diskFull,
    ENOTDIR: SYSTEM.notFolder,
    ENOTEMPTY: SYSTEM.folderInTheWay,
    EPERM: SYSTEM.denied,
    EROFS: SYSTEM.readOnly,
  };
  return causes[code] ?? asMessage(code);
}

/** The English of `systemCause`, which is the one to use for what a person reads. */
export function describeSystemError(error: unknown): string {
  return systemCause(error).en;
}
