// A search or a page leaves this program through these two functions only, and each takes nothing but a cleared output.
import { assertCleared, type Cleared, type SearchOutput } from '@sumikeshi/pipeline';
import picocolors from 'picocolors';
import { writeOutput } from './output.js';
import { formatResults } from './results-text.js';
import { toJson, type Session } from './session.js';

/** Writes a search's results to `out`, or else to standard output. */
export async function writeResults(
  session: Session,
  out: string | undefined,
  output: Cleared<SearchOutput>,
  format: 'text' | 'json',
): Promise<void> {
  assertCleared(output);
  const colours = out === undefined ? session.colours : picocolors.createColors(false);
  await writeOutput(session, out, format === 'json' ? toJson(output.report) : formatResults(output, colours));
}

/** Writes the page of a search or a render to `out`, or else to standard output. */
export async function writePage(
  session: Session,
  out: string | undefined,
  output: Cleared<{ readonly html?: string }>,
): Promise<void> {
  assertCleared(output);
  await writeOutput(session, out, output.html ?? '');
}
