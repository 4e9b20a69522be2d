import type { Language } from '@sumikeshi/messages';
import { wrapLine, type TerminalLine } from '@sumikeshi/report';
import picocolors from 'picocolors';
import type { Colours, Session } from './session.js';

/** Where text is going. */
export interface Screen {
  readonly columns: number;
  readonly colours: Colours;
  /** Whether a person is reading it, and not a script. */
  readonly isTerminal: boolean;
  readonly language: Language;
}

type Run = TerminalLine['runs'][number];

const COLUMNS = { most: 80, least: 24 };

/** Standard output, or else the file `out`. */
export function screenOf(session: Session, out?: string): Screen {
  const { language } = session;
  if (out !== undefined)
    return { columns: COLUMNS.most, colours: picocolors.createColors(false), isTerminal: false, language };
  const { stdout, env } = session.host;
  const columns = stdout.columns || Math.trunc(Number(env['COLUMNS'])) || COLUMNS.most;
  return {
    columns: Math.max(COLUMNS.least, Math.min(COLUMNS.most, columns)),
    colours: session.colours,
    isTerminal: stdout.isTTY === true,
    language,
  };
}

/** What is left for a snippet beside its result's number. */
export function snippetColumns({ columns }: Screen, limit = 1): number {
  return columns - `${limit}. `.length;
}

function painted(run: Run, colours: Colours): string {
  const paints = [
    run.marker ? colours.yellow : run.code && colours.cyan,
    run.matched && colours.inverse,
    run.strong && colours.bold,
    run.emphasis && colours.italic,
    run.struck && colours.strikethrough,
    run.link && colours.underline,
    run.faint && !run.marker && colours.dim,
  ];
  return run.text.trim() === '' ? run.text : paints.reduce((text, paint) => (paint ? paint(text) : text), run.text);
}

/** Runs in their colours, however long they are. */
export function paint(runs: readonly Run[], colours: Colours): string {
  return runs.map((run) => painted(run, colours)).join('');
}

/** A line in its colours, on as many rows as it needs. */
export function rowsOf(line: TerminalLine, { columns, colours }: Screen): string[] {
  return wrapLine(line, columns).map((runs) => paint(runs, colours));
}
