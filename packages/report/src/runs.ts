import { findMarkers, fold, type Range } from '@sumikeshi/text';

/** A stretch of one line that is drawn in one way. It is still text: the template escapes it. */
export interface Run {
  readonly text: string;
  readonly marker: boolean;
  readonly code: boolean;
  readonly strong: boolean;
}

type Style = Pick<Run, 'code' | 'strong'>;
type Markers = readonly string[] | undefined;

const PLAIN: Style = { code: false, strong: false };
const CODE = /(?<!`)`[^`]+`(?!`)/g;
/** Not after a letter or a slash, where two stars are a power or a glob. */
const STRONG = /(?<![\w*/])\*\*[^\s*/](?:[^*]*[^\s*])?\*\*(?!\*)/g;
const ONLY_KATAKANA = /^[ァ-ヶー]{2,}$/;

/** The line with its markers and other `ranges` blanked out, so that Markdown is not looked for inside them. */
function masked(line: string, ranges: readonly Range[]): string {
  let result = '';
  for (const { start, end } of ranges) result += line.slice(result.length, start) + '#'.repeat(end - start);
  return result + line.slice(result.length);
}

function matchesOf(pattern: RegExp, text: string): Range[] {
  return Array.from(text.matchAll(pattern), ({ index, 0: match }) => ({ start: index, end: index + match.length }));
}

/** Cuts a line at `ranges`, and gives each part to `read` with whether it was one of them. */
function cut(line: string, ranges: readonly Range[], read: (part: string, inside: boolean) => Run[]): Run[] {
  const parts: Run[][] = [];
  let done = 0;
  for (const { start, end } of ranges) {
    parts.push(read(line.slice(done, start), false), read(line.slice(start, end), true));
    done = end;
  }
  parts.push(read(line.slice(done), false));
  return parts.flat();
}

/** A line as it was written, but for its markers. */
export function literalRuns(line: string, markers: Markers, style: Style = PLAIN): Run[] {
  return cut(line, findMarkers(line, markers), (text, marker) => (text === '' ? [] : [{ text, marker, ...style }]));
}

function codeRuns(line: string, markers: Markers, strong: boolean): Run[] {
  const spans = matchesOf(CODE, masked(line, findMarkers(line, markers)));
  return cut(line, spans, (part, code) => literalRuns(code ? part.slice(1, -1) : part, markers, { code, strong }));
}

/** `**テスト**ケース` passes the final scan as it is written, and would not with its stars taken out. */
function joinsKatakana(runs: readonly Run[]): boolean {
  const folded = runs.map(({ text }) => fold(text).text).filter((text) => text !== '');
  return folded.some((text, index) => index > 0 && ONLY_KATAKANA.test(folded[index - 1]!.slice(-1) + text[0]));
}

/** A line of Markdown with its `code` and **bold** read. Links, images and HTML stay as they were written. */
export function markdownRuns(line: string, markers: Markers): Run[] {
  const withoutMarkers = masked(line, findMarkers(line, markers));
  const spans = matchesOf(STRONG, masked(withoutMarkers, matchesOf(CODE, withoutMarkers)));
  const runs = cut(line, spans, (part, strong) => codeRuns(strong ? part.slice(2, -2) : part, markers, strong));
  return joinsKatakana(runs) ? literalRuns(line, markers) : runs;
}
