import type { Budget } from './limits.js';

/** The start of a heading or a fence, or a whole line that would be a rule, an underline or a table's second line. */
const BLOCK_MARKUP = /^(?:#|```|~~~|=+$|[_*][_* ]{2,}$|(?=[|: ]*-)[-|: ]+$)/;

function linesOf(text: string): string[] {
  return text
    .replace(/<(?=[a-z/!])/gi, '\\<')
    .split(/[\n\r\v\f\u2028\u2029]/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

const escapeBlock = (line: string): string => (BLOCK_MARKUP.test(line) ? `\\${line}` : line);

/** Writes one part as Markdown, in which the author's text stays text. Blocks with no text are left out. */
export class Markdown {
  readonly #budget: Budget;
  readonly #pieces: string[] = [];
  #isInList = false;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  heading(level: number, text: string): void {
    this.#add(linesOf(text).join(' '), `${'#'.repeat(Math.min(level, 6))} `);
  }

  paragraph(text: string): void {
    this.#add(linesOf(text).map(escapeBlock).join('\n'));
  }

  item(text: string): void {
    this.#add(linesOf(text).map(escapeBlock).join('\n  '), '- ');
  }

  /** Each row has its texts by column number. The first row is the header. Empty rows and columns are dropped. */
  table(rows: readonly ReadonlyMap<number, string>[]): void {
    const filled = rows.filter((row) => [...row.values()].some((text) => text.trim() !== ''));
    const used = new Set<number>();
    for (const row of filled) for (const [column, text] of row) if (text.trim() !== '') used.add(column);
    const columns = [...used].sort((a, b) => a - b);
    filled.forEach((row, at) => {
      const cells = columns.map((column) => (row.has(column) ? linesOf(row.get(column)!).join('<br>') : ''));
      const line = `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
      if (at === 0) this.#add(`${line}\n|${' --- |'.repeat(columns.length)}`);
      else this.#write(`\n${line}`);
    });
  }

  toString(): string {
    return this.#pieces.join('');
  }

  #add(text: string, marker = ''): void {
    if (text === '') return;
    const isItem = marker === '- ';
    const gap = this.#pieces.length === 0 ? '' : isItem && this.#isInList ? '\n' : '\n\n';
    this.#isInList = isItem;
    this.#write(gap + marker + text);
  }

  #write(text: string): void {
    this.#budget.spend('characters', text.length);
    this.#pieces.push(text);
  }
}
