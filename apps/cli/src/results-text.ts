import { placeInWords, RESULTS_TEXT, type Message } from '@sumikeshi/messages';
import type { Cleared, ReadOutput, ReadReport, SearchOutput, SearchResult } from '@sumikeshi/pipeline';
import { layOutText, wrapLine, type TerminalLine } from '@sumikeshi/report';
import { paint, rowsOf, type Screen } from './screen.js';

/** What was asked, as far as the text depends on it. */
export interface Asked {
  readonly isDated: boolean;
  readonly screen: Screen;
}

type Output = Cleared<SearchOutput | ReadOutput>;

const BETWEEN_DETAILS = ' · ';

const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ');

function lineOf(text: string, { markers }: Output, hang = ''): TerminalLine {
  return { ...layOutText(oneLine(text), { markers }), hang };
}

function faint(line: TerminalLine): TerminalLine {
  return { ...line, runs: line.runs.map((run) => ({ ...run, faint: true })) };
}

/** A script looks for a whole title or path on one line, so those are wrapped only for a person. */
function wholeRows(line: TerminalLine, screen: Screen): string[] {
  return rowsOf(line, screen.isTerminal ? screen : { ...screen, columns: Infinity });
}

/** As many details to a row as fit, so that none is parted from its label. */
function detailRows(details: readonly string[], output: Output, screen: Screen): string[] {
  const rows: string[] = [];
  for (const detail of details) {
    const longer = rows.at(-1) + BETWEEN_DETAILS + detail;
    if (rows.length > 0 && wrapLine(lineOf(longer, output), screen.columns).length === 1)
      rows[rows.length - 1] = longer;
    else rows.push(detail);
  }
  return rows.flatMap((row) => wholeRows(faint(lineOf(row, output)), screen));
}

/** The title, the headings above it, and where it is from. */
function captionRows(result: SearchResult | ReadReport, title: TerminalLine, output: Output, screen: Screen): string[] {
  const { project, headings, location, place, date, id, superseded, reviewed } = result;
  const { bold, red } = screen.colours;
  const { language } = screen;
  const status = superseded ? RESULTS_TEXT.superseded[language] : '';
  const named = title.runs.length > 0 ? title : lineOf(RESULTS_TEXT.noHeading[language], output);
  const review =
    reviewed === undefined ? [] : [(reviewed ? RESULTS_TEXT.reviewed : RESULTS_TEXT.notReviewed)[language]];
  const details = [
    project,
    location,
    place && placeInWords(place)[language],
    date,
    RESULTS_TEXT.id(id)[language],
  ].flatMap((part) => part || []);
  const under = lineOf(RESULTS_TEXT.under(headings.join(' › '))[language], output, '  ');
  return [
    ...wholeRows({ ...named, runs: [...named.runs, ...layOutText(status && ` ${status}`).runs] }, screen).map((row) =>
      bold(superseded && row.endsWith(status) ? row.slice(0, -status.length) + red(status) : row),
    ),
    ...(headings.length > 0 ? rowsOf(faint(under), screen) : []),
    ...detailRows(details, output, screen),
    ...detailRows(review, output, screen),
  ];
}

function finished(
  blocks: readonly string[],
  { report, nerUnavailable }: Output,
  { colours, language }: Screen,
): string {
  const { dict, ner } = report.redaction_count;
  const counts = report.cross_project ? [colours.dim(`redacted: dict ${dict} 件 + NER ${ner} 件`)] : [];
  // The warning on stderr does not travel with a saved or piped report.
  const unchecked = nerUnavailable ? [RESULTS_TEXT.unlistedUnchecked[language]] : [];
  return `${[...blocks, ...counts, ...unchecked].join('\n\n')}\n`;
}

function adviceFor({ report }: Cleared<SearchOutput>): Message[] {
  return [
    report.results.length === 0 ? RESULTS_TEXT.nothingMatched : RESULTS_TEXT.partlyMatched,
    RESULTS_TEXT.tryOtherWords,
    report.cross_project ? RESULTS_TEXT.tryNoNames : RESULTS_TEXT.tryGroup,
    RESULTS_TEXT.tryDoctor,
  ];
}

/** A search's results for a terminal. The snippets come laid out and scanned, and are only wrapped and coloured here. */
export function formatResults(output: Cleared<SearchOutput>, { isDated, screen }: Asked): string {
  const { query, cross_project: crossProject, results, weak_match: isWeak } = output.report;
  const { bold, dim } = screen.colours;
  const said = (...lines: Message[]): string =>
    lines.flatMap((line) => rowsOf(lineOf(line[screen.language], output, '  '), screen)).join('\n');
  const blocks = [said((crossProject ? RESULTS_TEXT.inGroup : RESULTS_TEXT.inProject)(results.length, query))];
  for (const [index, result] of results.entries()) {
    const number = `${index + 1}. `;
    const beside = { ...screen, columns: screen.columns - number.length };
    const { title, snippet } = output.lines![index]!;
    const rows = [...captionRows(result, title, output, beside), ...snippet.flatMap((line) => rowsOf(line, beside))];
    blocks.push(bold(number) + rows.filter((row) => row !== '').join(`\n${' '.repeat(number.length)}`));
  }
  if (isDated) blocks.push(said(RESULTS_TEXT.undatedLeftOut));
  if (isWeak) blocks.push(said(...adviceFor(output)));
  // The group's name can be a client's.
  if (results.length > 0)
    blocks.push(dim(said(RESULTS_TEXT.readInFull(`sumikeshi show ID${crossProject ? ' -g GROUP' : ''}`))));
  return finished(blocks, output, screen);
}

/** One result in full, for a terminal. Its text is the note's own, neither rendered nor wrapped. */
export function formatReading(output: Cleared<ReadOutput>, screen: Screen): string {
  const { report, markers } = output;
  const caption = captionRows(report, lineOf(report.title, output), output, screen);
  return finished(
    [caption.join('\n'), paint(layOutText(report.text, { markers }).runs, screen.colours)],
    output,
    screen,
  );
}
