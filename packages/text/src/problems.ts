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

/** A failure with a known cause. Its `message` is safe to show anywhere, and its `detail` is not. */
export class SumikeshiError extends Error implements Warning {
  override readonly name = 'SumikeshiError';
  readonly code: string;
  // A private field stays out of `console.log(error)` and `JSON.stringify(error)`.
  readonly #detail: string | undefined;

  constructor(code: string, message: string, detail?: string) {
    super(message);
    this.code = code;
    this.#detail = detail;
  }

  /** An error with one of sumikeshi's own codes, which the compiler checks. */
  static of(code: ErrorCode, message: string, detail?: string): SumikeshiError {
    return new SumikeshiError(code, message, detail);
  }

  /** One of Node's errors as `fault (cause)`. An error that is already sumikeshi's stays as it is. */
  static from(error: unknown, code: ErrorCode, fault: string, detail?: string): SumikeshiError {
    if (error instanceof SumikeshiError) return error;
    return SumikeshiError.of(code, `${fault} (${describeSystemError(error)})`, detail);
  }

  get detail(): string | undefined {
    return this.#detail;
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
