import { blocksOf, tablesIn } from '@sumikeshi/document';
import type { Range } from '@sumikeshi/text';

/** What a stretch of Markdown needs around it to be read as the table or the code that it was cut from. */
export interface Surroundings {
  /** A table's header and the line under it, or an opening fence, with the line end. */
  readonly head?: Range;
  /** The start of the row or the line of code that the stretch starts in. */
  readonly lineStart?: Range;
  /** The rest of the row that it ends in. */
  readonly rowEnd?: Range;
}

interface Enclosure {
  readonly isTable: boolean;
  readonly head: Range;
  readonly end: number;
}

/** Fenced code comes first, since a table in it is code. */
function enclosuresOf(text: string): Enclosure[] {
  const blocks = /```|~~~/.test(text) ? blocksOf(text) : [];
  const fences = blocks.flatMap((block) => {
    if (block.kind !== 'code' || !block.isFenced) return [];
    const head = { start: block.start, end: text.indexOf('\n', block.start) + 1 || text.length };
    return { isTable: false, head, end: block.end };
  });
  const tables = tablesIn(text).filter(({ layout }) => layout === 'markdown');
  return [...fences, ...tables.map(({ head, end }) => ({ isTable: true, head, end }))];
}

/** The stretches of a text, outside `cut`, that complete a table or a code block which it starts or ends in. */
export function snippetSurroundings(text: string, cut: Range): Surroundings {
  const enclosures = enclosuresOf(text);
  const around = (at: number): Enclosure | undefined => enclosures.find(({ head, end }) => head.start < at && at < end);
  const [first, last] = [around(cut.start), around(cut.end)];
  const lineStart = text.lastIndexOf('\n', cut.start - 1) + 1;
  // A header with nothing under it says little, so a cut there runs on to the end of the first row.
  const lineEnd = text.indexOf('\n', Math.max(cut.end - 1, last?.head.end ?? 0));
  const rowEnd = Math.min(lineEnd === -1 ? text.length : lineEnd, last?.end ?? 0);
  return {
    ...(first && {
      head: { start: first.head.start, end: Math.min(first.head.end, lineStart) },
      lineStart: { start: lineStart, end: cut.start },
    }),
    ...(last?.isTable && rowEnd > cut.end && { rowEnd: { start: cut.end, end: rowEnd } }),
  };
}
