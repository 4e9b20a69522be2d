import { excerptLine, maskMarkers, type Masked, type Piece } from '@sumikeshi/document';
import { keepKatakanaApart, keepSignsOfCode } from './kept-signs.js';
import { literalRuns, marked, PLAIN, type Marking, type Run, type Style } from './runs.js';

export interface Line {
  readonly runs: readonly Run[];
}

/** What reading one text needs throughout. */
export interface TextContext extends Marking, Pick<Masked, 'restore'> {}

function trimmed(runs: readonly Run[]): Run[] {
  return runs.map((run, at) => {
    const text = at === 0 ? run.text.trimStart() : run.text;
    return { ...run, text: at === runs.length - 1 ? text.trimEnd() : text };
  });
}

/** The lines of a paragraph or a cell. Notes mean their line breaks, so each is kept. */
export function linesOf(pieces: readonly Piece[], context: TextContext, base: Style = PLAIN): Line[] {
  keepSignsOfCode(pieces);
  keepKatakanaApart(pieces);
  const lines: Run[][] = [[]];
  const styles = [base];
  let lastStyle: Style | undefined;
  for (const { text: masked, opens, closes } of pieces) {
    const pair = opens ?? closes;
    if (pair?.asWritten === false) {
      if (pair === opens) styles.push({ ...styles.at(-1)!, [pair.flag]: true });
      else styles.pop();
    } else if (masked === '\n') {
      lines.push([]);
    } else {
      const [line, style] = [lines.at(-1)!, styles.at(-1)!];
      const before = style === lastStyle ? (line.pop()?.text ?? '') : '';
      line.push({ ...style, text: before + context.restore(masked) });
      lastStyle = style;
    }
  }
  return lines.map((runs) => ({ runs: marked(trimmed(runs), context) })).filter(({ runs }) => runs.length > 0);
}

/** A title or a sentence, with its inline Markdown read. */
export function markdownRuns(source: string, marking: Marking, base: Style = PLAIN): Run[] {
  const { text, restore } = maskMarkers(source, marking.markers);
  const pieces = excerptLine(text);
  if (pieces === undefined) return literalRuns(source, marking);
  const lines = linesOf(pieces, { ...marking, restore }, base);
  return lines.flatMap(({ runs }, at) => (at === 0 ? runs : [{ ...base, text: '\n' }, ...runs]));
}
