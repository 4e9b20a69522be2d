import type { Cleared, ReadOutput, ReadReport, SearchOutput, SearchResult } from '@sumikeshi/pipeline';
import { findMarkers } from '@sumikeshi/text';
import { plural, type Colours } from './session.js';

/** What was asked, as far as the advice under the results depends on it. */
export interface Asked {
  readonly isDated: boolean;
}

type Output = Cleared<SearchOutput | ReadOutput>;

const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ');

function withMarkersInColour(text: string, { markers }: Output, colours: Colours): string {
  let shown = '';
  let at = 0;
  for (const { start, end } of findMarkers(text, markers)) {
    shown += text.slice(at, start) + colours.yellow(text.slice(start, end));
    at = end;
  }
  return shown + text.slice(at);
}

/** The title, the headings above it, and where it is from. */
function captionLines(result: SearchResult | ReadReport, output: Output, colours: Colours): string[] {
  const { project, title, headings = [], location, date, id, superseded } = result;
  const mark = (text: string): string => withMarkersInColour(oneLine(text), output, colours);
  const details = [location, date, id && `id ${id}`].flatMap((part) => (part ? colours.dim(mark(part)) : []));
  return [
    colours.bold(mark(title) || '(no heading)') + (superseded ? colours.red(' (superseded)') : ''),
    ...(headings.length > 0 ? [colours.dim(`under ${headings.map(mark).join(' › ')}`)] : []),
    [mark(project), ...details].join(colours.dim(' · ')),
  ];
}

function finished(blocks: readonly string[], { report, nerUnavailable }: Output, colours: Colours): string {
  const { dict, ner } = report.redaction_count;
  const counts = report.cross_project ? [colours.dim(`redacted: dict ${dict} 件 + NER ${ner} 件`)] : [];
  // The warning on stderr does not travel with a saved or piped report.
  return `${[...blocks, ...counts, ...(nerUnavailable ? ['Unlisted names were not checked.'] : [])].join('\n\n')}\n`;
}

function adviceFor({ report }: Cleared<SearchOutput>): string {
  return [
    report.results.length === 0 ? 'Nothing matched. Try:' : 'These match only part of the query. Try:',
    '- fewer or other words, or add another wording with --also',
    report.cross_project
      ? "- what was decided rather than for whom: other projects' names are not searchable"
      : '- your other projects, with -g GROUP',
    '- `sumikeshi doctor`, which counts the Markdown files that are not read',
  ].join('\n');
}

/** A search's results for a terminal, with the markers in colour. */
export function formatResults(output: Cleared<SearchOutput>, asked: Asked, colours: Colours): string {
  const { query, cross_project: crossProject, results, weak_match: isWeak } = output.report;
  const where = crossProject ? 'the group' : 'this project';
  const mark = (text: string): string => withMarkersInColour(text, output, colours);
  const blocks = [`${plural(results.length, 'result')} for "${mark(oneLine(query))}" in ${where}`];
  for (const [index, result] of results.entries()) {
    const number = `${index + 1}. `;
    const body = mark(result.snippet)
      .split('\n')
      .filter((line) => line.trim() !== '');
    blocks.push(
      colours.bold(number) + [...captionLines(result, output, colours), ...body].join(`\n${' '.repeat(number.length)}`),
    );
  }
  if (asked.isDated) blocks.push('--since and --until leave out the notes that have no date.');
  if (isWeak) blocks.push(adviceFor(output));
  // The group's name can be a client's.
  if (results.length > 0)
    blocks.push(colours.dim(`Read one in full: sumikeshi show ID${crossProject ? ' -g GROUP' : ''}`));
  return finished(blocks, output, colours);
}

/** One result in full, for a terminal. */
export function formatReading(output: Cleared<ReadOutput>, colours: Colours): string {
  const { report } = output;
  return finished(
    [captionLines(report, output, colours).join('\n'), withMarkersInColour(report.text, output, colours)],
    output,
    colours,
  );
}
