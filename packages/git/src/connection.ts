import { bytesOf } from './changes.js';
import { gitFailure, runGitForBytes, type GitOptions, type Run } from './run-git.js';

const SETTINGS_OFF = ['diff.relative', 'log.mailmap', 'log.follow'];
const AS_STORED = ['--no-replace-objects', ...SETTINGS_OFF.flatMap((key) => ['-c', `${key}=false`])];

/** Runs commands on one repository, for as long as they take, and reads its objects as they are stored. */
export class Connection {
  readonly folder: string;
  readonly options: GitOptions;
  /** What comes before any command's name. */
  readonly lead: readonly string[];
  #isPartial: Promise<boolean> | undefined;

  constructor(folder: string, way: readonly string[], options: GitOptions) {
    this.folder = folder;
    this.options = options;
    this.lead = [...way, ...AS_STORED];
  }

  /** The output between its NULs, as Latin-1. There is none when git refuses and `mayRefuse` is set. */
  async fields(args: readonly string[], run: Run = {}): Promise<string[]> {
    const output = await runGitForBytes(this.folder, [...this.lead, ...args], this.options, {
      seconds: Infinity,
      ...run,
    });
    if (output === undefined && !run.mayRefuse) throw gitFailure(this.folder);
    return output?.toString('latin1').split('\0') ?? [];
  }

  /** The output up to any NUL, as UTF-8. It is empty when git refuses and `mayRefuse` is set. */
  async text(args: readonly string[], run: Run = {}): Promise<string> {
    const [output = ''] = await this.fields(args, run);
    return bytesOf(output).toString();
  }

  async setting(key: string, type: 'path' | 'plain' = 'plain'): Promise<string | undefined> {
    const how = type === 'path' ? ['--path'] : [];
    return (await this.text(['config', '-z', ...how, '--get', '--', key], { mayRefuse: true })) || undefined;
  }

  /** Whether it was cloned with a filter, and so may lack objects. */
  isPartial(): Promise<boolean> {
    const keys = String.raw`^(remote\..*\.(promisor|partialclonefilter)|extensions\.partialclone)$`;
    return (this.#isPartial ??= this.fields(['config', '--get-regexp', keys], { mayRefuse: true }).then(
      (fields) => fields.length > 0,
    ));
  }

  /** To tell that a changed file was renamed, git compares contents, which a partial clone may lack. */
  async renames(): Promise<string> {
    return (await this.isPartial()) ? '--find-renames=100%' : '--find-renames';
  }
}
