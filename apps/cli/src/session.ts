import { asMessage, IN_AND_OUT, localeLanguage, type Language, type Wording } from '@sumikeshi/messages';
import { openProject, type Project } from '@sumikeshi/pipeline';
import { printable, SumikeshiError, wordsOf, type Warning } from '@sumikeshi/text';
import picocolors from 'picocolors';
import { showIndexProgress } from './progress.js';

/** All that a command may know of the process. */
export interface Host {
  readonly cwd: string;
  readonly home: string;
  readonly env: NodeJS.ProcessEnv;
  /** A function, since touching standard input keeps the process alive. */
  readonly stdin: () => NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly stderr: NodeJS.WriteStream;
}

export type Colours = ReturnType<typeof picocolors.createColors>;

/** JSON to print. `JSON.stringify` leaves some characters raw that a terminal would obey. */
export function toJson(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, undefined, 2).replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, escape)}\n`;
}

/** One run of one command: its project, and where its results and diagnostics go. */
export class Session {
  readonly host: Host;
  /** The flags that every command takes. */
  flags: { readonly cwd?: string; readonly show?: boolean } = {};
  language: Language;
  exitCode = 0;
  #project: Project | undefined;
  readonly #warned = new Set<string>();

  constructor(host: Host) {
    this.host = host;
    this.language = localeLanguage(host.env);
  }

  get project(): Project {
    const { cwd, home, env } = this.host;
    this.#project ??= openProject({
      cwd,
      home,
      env,
      startIn: this.flags.cwd,
      onWarning: (warning) => this.warn(warning),
      onIndexProgress: showIndexProgress(this),
    });
    return this.#project;
  }

  /** A message in the user's language. */
  say(wording: Wording): string {
    return asMessage(wording)[this.language];
  }

  /** Diagnostics end up in CI logs and in a model's context, so they hold names only where a person is watching. */
  showsNames(stream = this.host.stderr): boolean {
    return this.flags.show === true || stream.isTTY;
  }

  get colours(): Colours {
    const { env, stdout } = this.host;
    const forced = !['', '0', 'false'].includes(env['FORCE_COLOR'] ?? '');
    return picocolors.createColors(!env['NO_COLOR'] && (forced || (stdout.isTTY === true && env['TERM'] !== 'dumb')));
  }

  /** Writes a result, and waits for a slow reader. */
  print(text: string): Promise<void> {
    return new Promise((resolve, reject) => {
      this.host.stdout.write(text, (error) => {
        if (!error || (error as NodeJS.ErrnoException).code === 'EPIPE') return resolve();
        reject(SumikeshiError.from(error, 'file-unwritable', IN_AND_OUT.outputUnwritable));
      });
    });
  }

  printLines(lines: readonly Wording[]): Promise<void> {
    return this.print(lines.map((line) => `${this.say(line)}\n`).join(''));
  }

  printJson(value: unknown): Promise<void> {
    return this.print(toJson(value));
  }

  note(text: Wording): void {
    this.host.stderr.write(`${printable(this.say(text))}\n`);
  }

  warn(warning: Warning): void {
    const said = `${warning.message} ${warning.detail}`;
    if (!this.#warned.has(said)) this.report('WARNING', warning);
    this.#warned.add(said);
  }

  report(level: 'WARNING' | 'ERROR', problem: Warning): void {
    const { message, detail } = wordsOf(problem);
    this.note(this.say(message).replace(/^/gm, `${level}: `));
    if (detail !== undefined && this.showsNames()) this.note(this.say(detail).replace(/^/gm, '  '));
  }
}
