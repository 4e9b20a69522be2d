import type { Project } from '@sumikeshi/project';
import { salvageText, SumikeshiError, type ErrorCode } from '@sumikeshi/text';
import type { CheckFinding } from './finding.js';
import type { Inspector } from './inspector.js';
import { MOST_MEBIBYTES, textsOf, type Stored } from './sources/content.js';

/** What a check found, and how much it looked at. Only the findings' methods and the errors' `detail` give names. */
export interface CheckReport {
  /** Whether nothing was found, and nothing went unread. */
  readonly passed: boolean;
  readonly findings: readonly CheckFinding[];
  /** An error for each file that should have been read and could not be. */
  readonly unread: readonly SumikeshiError[];
  /** When `names` is 0, nothing was looked for. Each version of a file counts as a file. */
  readonly checked: { readonly names: number; readonly files: number; readonly commits: number };
  /** Files whose content was passed over. Their paths were checked, but for those that `check.ignore` lists. */
  readonly skipped: {
    readonly binary: number;
    readonly ignored: number;
    /** Tracked, and not in the working folder. */
    readonly absent: number;
    /** Submodules and other repositories within this one. */
    readonly repositories: number;
  };
}

/** A file in the working folder or the index, or as a commit has it. */
export interface Version {
  readonly path: string;
  readonly commit?: string;
}

const EXCUSE_FILE = 'or list it under check.ignore';

/** Collects one check's results. */
export class Tally {
  readonly inspector: Inspector;
  readonly checked = { files: 0, commits: 0 };
  readonly skipped = { binary: 0, ignored: 0, absent: 0, repositories: 0 };
  readonly #project: Project;
  readonly #findings: (readonly CheckFinding[])[] = [];
  readonly #unread: SumikeshiError[] = [];

  constructor(project: Project, inspector: Inspector) {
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

  problemWith({ path, commit }: Version, code: ErrorCode, fault: string): SumikeshiError {
    const masked = this.inspector.mask(path);
    const label = /\p{Cc}/u.test(masked) ? JSON.stringify(masked) : masked;
    const message = `${commit === undefined ? '' : `commit ${commit}: `}${label}: ${fault}`;
    return SumikeshiError.of(code, message, masked === path ? undefined : JSON.stringify(path));
  }

  addUnread(version: Version, code: ErrorCode, fault: string): void {
    this.#unread.push(this.problemWith(version, code, fault));
  }

  /** `earlier` gives the versions that it was made from. Names that they had already are not reported. */
  async addContent(version: Version, stored: Stored, earlier?: () => Promise<readonly Stored[]>): Promise<void> {
    const content = salvageText(stored.bytes, stored.size);
    if (content.kind === 'binary') this.skipped.binary++;
    if (content.kind === 'too-large')
      this.addUnread(
        version,
        'file-too-large',
        `larger than the limit of ${MOST_MEBIBYTES} MiB. Split it, ${EXCUSE_FILE}.`,
      );
    if (content.kind === 'utf-32')
      this.addUnread(version, 'undecodable-text', `UTF-32 is not read. Save it as UTF-8, ${EXCUSE_FILE}.`);
    if (!('texts' in content)) return;
    if (content.kind === 'damaged') {
      const fault = 'damaged or in an unknown encoding, so it was checked as far as it can be read. Save it as UTF-8.';
      this.#project.onWarning(this.problemWith(version, 'undecodable-text', fault));
    }
    this.checked.files++;
    const olds = async (): Promise<(readonly string[])[]> =>
      ((await earlier?.()) ?? []).map(({ bytes, size }) => textsOf(salvageText(bytes, size)));
    this.add(await this.inspector.inContent(version.path, content.texts, { earlier: olds, commit: version.commit }));
  }

  report(): CheckReport {
    return {
      passed: this.#findings.length + this.#unread.length === 0,
      findings: this.#findings.flat(),
      unread: this.#unread,
      checked: { names: this.inspector.nameCount, ...this.checked },
      skipped: this.skipped,
    };
  }
}
