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

/** A warning's or an error's words in each language. Its own `message` and `detail` are the English ones, which JSON shows. */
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

/** A failure with a known cause. Its `message` is safe to show anywhere, and its `detail` is not. */
export class SumikeshiError extends Error implements Warning {
  override readonly name = 'SumikeshiError';
  readonly code: string;

  constructor(code: string, message: Wording, detail?: Wording) {
    super(asMessage(message).en);
    this.code = code;
    keepWords(this, message, detail);
  }

  /** An error with one of sumikeshi's own codes, which the compiler checks. */
  static of(code: ErrorCode, message: Wording, detail?: Wording): SumikeshiError {
    return new SumikeshiError(code, message, detail);
  }

  /** One of Node's errors as `fault (cause)`. An error that is already sumikeshi's stays as it is. */
  static from(error: unknown, code: ErrorCode, fault: Wording, detail?: Wording): SumikeshiError {
    if (error instanceof SumikeshiError) return error;
    return SumikeshiError.of(code, SYSTEM.because(fault, describeSystemError(error)), detail);
  }

  /** A getter stays out of `console.log(error)` and `JSON.stringify(error)`. */
  get detail(): string | undefined {
    return WORDINGS.get(this)?.detail?.en;
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EBUSY: 'another program is using it',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way',
  EFBIG: 'the file size limit was reached',
  EINVAL: 'it is not an ordinary file',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file stands where a folder should be',
  ENOTEMPTY: 'a folder with files in it is in the way',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
};

/** Why a file operation failed, in words. Node's own message is never used, because it holds the path. */
export function describeSystemError(error: unknown): string {
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (typeof code !== 'string' || !/^E[A-Z]+$/.test(code)) return 'unexpected failure';
  return CAUSES[code] ?? code;
}
