import { literalRuns, markdownRuns, type Run } from './runs.js';

export interface Line {
  readonly runs: readonly Run[];
  /** Whether it is indented under a list item. */
  readonly nested: boolean;
  /** A numbered item keeps its own number, since an excerpt may start in the middle of a list. */
  readonly numbered: boolean;
}

/** Exactly one field has lines, so that a template can tell the kinds apart. */
export type Block = Record<'paragraph' | 'list' | 'listing', Line[]>;

const FENCE = /^\s*(?:`{3,}|~{3,})[\w+#-]*\s*$/;
const BULLET = /^\s*[-*+]\s+(?=\S)/;
const NUMBER = /^\s*\d{1,3}[.)]\s+\S/;
const HEADING = /^#{1,6}\s+(?=\S)/;

function readLine(line: string, fenced: boolean, markers: readonly string[] | undefined): [keyof Block, Line] {
  const plain = { nested: false, numbered: false };
  if (fenced) return ['listing', { ...plain, runs: literalRuns(line, markers) }];
  if (HEADING.test(line)) {
    const runs = markdownRuns(line.replace(HEADING, ''), markers).map((run) => ({ ...run, strong: true }));
    return ['paragraph', { ...plain, runs }];
  }
  const numbered = NUMBER.test(line);
  if (!numbered && !BULLET.test(line)) return ['paragraph', { ...plain, runs: markdownRuns(line.trim(), markers) }];
  const runs = markdownRuns(line.replace(BULLET, '').trim(), markers);
  return ['list', { runs, nested: /^(?:\t|\s{2})/.test(line), numbered }];
}

/**
 * Reads the little Markdown that an excerpt needs: line breaks, lists, headings and fenced code. A full parser would
 * make links, drop HTML, and take `[Client_A]: …` for a link definition and show nothing of it.
 */
export function markdownBlocks(text: string, markers: readonly string[] | undefined): Block[] {
  const blocks: Block[] = [];
  let open: keyof Block | undefined;
  let fenced = false;
  for (const written of text.split(/\r\n?|\n/)) {
    const fence = FENCE.test(written);
    if (fence) fenced = !fenced;
    if (fence || (!fenced && written.trim() === '')) {
      open = undefined;
      continue;
    }
    const [kind, line] = readLine(written, fenced, markers);
    if (kind !== open) blocks.push({ paragraph: [], list: [], listing: [] });
    blocks.at(-1)![kind].push(line);
    open = kind;
  }
  return blocks;
}
