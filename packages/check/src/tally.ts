import type { Repository } from '@sumikeshi/git';
import { CHECK_FAULTS, CHECK_TEXT, joined, placeInWords, type Message } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { SumikeshiError, type ErrorCode } from '@sumikeshi/text';
import { readingOf, type Fault, type Piece, type Reading } from './content/reading.js';
import { behindPointer, type Stored } from './content/stored.js';
import type { CheckFinding } from './finding.js';
import type { Inspector } from './inspector.js';
import { isOutside } from './project-paths.js';

/** What a check found, and how much it looked at. Only the findings' methods and the errors' `detail` give names. */
export interface CheckReport {
  /** Whether nothing was found, and nothing went unread. */
  readonly passed: boolean;
  readonly findings: readonly CheckFinding[];
  /** An error for whatever should have been read and could not be. */
  readonly unread: readonly SumikeshiError[];
  /** When `names` is 0, nothing was looked for. Each version of a file counts as a file. */
  readonly checked: { readonly names: number; readonly files: number; readonly commits: number; readonly refs: number };
  /** Where the project is in its repository, masked and with a final slash. It is empty at the top. */
  readonly folder: string;
  /** Files whose content was passed over. Their paths were checked, but for those that `check.ignore` lists. */
  readonly skipped: {
    /** Those inside documents and archives too. */
    readonly binary: number;
    readonly ignored: number;
    /** Tracked, and not in the working folder. */
    readonly absent: number;
    /** Submodules and other repositories within this one. */
    readonly repositories: number;
    /** Could not be read, in whole or in part. `unread` says why. */
    readonly unread: number;
  };
}

/** A file in the working folder or the index, or as a commit has it. */
export interface Version {
  readonly path: string;
  readonly commit?: string;
}

/** Collects one check's results. */
export class Tally {
  readonly inspector: Inspector;
  readonly repository: Repository | undefined;
  readonly checked = { files: 0, commits: 0, refs: 0 };
  readonly skipped = { binary: 0, ignored: 0, absent: 0, repositories: 0, unread: 0 };
  readonly #project: Project;
  readonly #findings: (readonly CheckFinding[])[] = [];
  readonly #unread: SumikeshiError[] = [];
  readonly #lacking = new Set<Message>();

  constructor(project: Project, inspector: Inspector, repository: Repository | undefined) {
    this.repository = repository;
    this.#project = project;
    this.inspector = inspector;
  }

  add(findings: readonly CheckFinding[]): void {
    if (findings.length > 0) this.#findings.push(findings);
  }

  /** Whether `check.ignore` leaves a file to be checked. */
  admits(path: string): boolean {
    const isIgnored = this.inspector.isIgnored(path);
    if (isIgnored) this.skipped.ignored++;
    return !isIgnored;
  }

  #problemWith(
    { path, commit }: Version,
    { within, code, text }: Fault,
    end = (fault: Message) => fault,
  ): SumikeshiError {
    const { real, masked } = this.inspector.masked(within === undefined ? path : `${path}: ${within}`);
    const label = /\p{Cc}/u.test(masked) ? JSON.stringify(masked) : masked;
    const message = joined(
      [
        ...(commit === undefined ? [] : [CHECK_TEXT.commit(commit)]),
        within === undefined ? label : placeInWords(label),
        end(text),
      ],
      ': ',
    );
    return SumikeshiError.of(code, message, masked === real ? undefined : JSON.stringify(real));
  }

  addUnread(version: Version, code: ErrorCode, text: Message): void {
    this.skipped.unread++;
    this.#unread.push(this.#problemWith(version, { within: undefined, code, text }));
  }

  /** For a cause that thousands of files may share. Only the first is named. */
  addLacking(version: Version, text: Message): void {
    if (this.#lacking.has(text)) this.skipped.unread++;
    else this.addUnread(version, 'git-failed', text);
    this.#lacking.add(text);
  }

  /** `earlier` gives the versions that it was made from. Names that they had already are not reported. */
  async addContent(version: Version, stored: Stored, earlier?: () => Promise<readonly Stored[]>): Promise<void> {
    const read = async (each: Stored): Promise<Reading | undefined> => {
      const real = await behindPointer(each, this.repository);
      return real && readingOf(version.path, real, this.inspector);
    };
    const reading = await read(stored);
    if (reading === undefined) return this.addLacking(version, CHECK_FAULTS.notDownloaded);
    const { pieces, unread, damaged, binaries, ignored } = reading;
    this.skipped.binary += binaries;
    this.skipped.ignored += ignored;
    if (unread.length > 0) this.skipped.unread++;
    const end = isOutside(version.path) ? CHECK_FAULTS.fullStop : CHECK_FAULTS.orIgnore;
    for (const fault of unread) this.#unread.push(this.#problemWith(version, fault, end));
    for (const fault of damaged) this.#project.onWarning(this.#problemWith(version, fault, CHECK_FAULTS.fullStop));
    if (pieces.length === 0) return;
    this.checked.files++;
    const olds = async (): Promise<Piece[][]> =>
      Promise.all(((await earlier?.()) ?? []).map(async (old) => (await read(old))?.pieces ?? []));
    this.add(await this.inspector.inContent(version.path, pieces, { earlier: olds, commit: version.commit }));
  }

  report(): CheckReport {
    return {
      passed: this.#findings.length + this.#unread.length === 0,
      findings: this.#findings.flat(),
      unread: this.#unread,
      checked: { names: this.inspector.nameCount, ...this.checked },
      folder: this.inspector.masked(this.repository?.prefix ?? '').masked,
      skipped: this.skipped,
    };
  }
}
