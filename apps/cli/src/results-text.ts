import type { Cleared, SearchOutput } from '@sumikeshi/pipeline';
import { findMarkers } from '@sumikeshi/text';
import { plural, type Colours } from './session.js';

/** A search's results for a terminal, with the markers in colour. */
export function formatResults({ report, markers, nerUnavailable }: Cleared<SearchOutput>, colours: Colours): string {
  const mark = (text: string): string => {
    let shown = '';
    let at = 0;
    for (const { start, end } of findMarkers(text, markers)) {
      shown += text.slice(at, start) + colours.yellow(text.slice(start, end));
      at = end;
    }
    return shown + text.slice(at);
  };
  const oneLine = (text: string): string => mark(text.replace(/\s*\n\s*/g, ' '));

  const { query, cross_project: crossProject, results, redaction_count: count } = report;
  const where = crossProject ? 'the group' : 'this project';
  const blocks = [`${plural(results.length, 'result')} for "${oneLine(query)}" in ${where}`];
  for (const [index, { project, title, snippet, location, date }] of results.entries()) {
    const number = `${index + 1}. `;
    const origin = [oneLine(project), ...[location, date].flatMap((part) => (part ? colours.dim(oneLine(part)) : []))];
    const body = mark(snippet)
      .split('\n')
      .filter((line) => line.trim() !== '');
    const lines = [origin.join(colours.dim(' · ')), ...body].map((line) => ' '.repeat(number.length) + line);
    blocks.push([colours.bold(number + (oneLine(title) || '(no heading)')), ...lines].join('\n'));
  }
  if (crossProject) blocks.push(colours.dim(`redacted: dict ${count.dict} 件 + NER ${count.ner} 件`));
  // The warning on stderr does not travel with a saved or piped report.
  if (nerUnavailable) blocks.push('Unlisted names were not checked.');
  return `${blocks.join('\n\n')}\n`;
}
