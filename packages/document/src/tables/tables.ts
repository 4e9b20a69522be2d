// Tables are read wherever they stand, since people paste them into code blocks and into text that is no Markdown.
import { htmlTables } from './html.js';
import { tablesOfLines } from './lines.js';
import type { Table } from './table.js';

/** The tables of a text: Markdown's, a wiki's, a database client's, lines with tabs or commas, and then HTML's. */
export function tablesIn(text: string): Table[] {
  return [
    ...(/[|│┃║\t,]/.test(text) ? tablesOfLines(text) : []),
    ...(/<t[dh][\s>]/i.test(text) ? htmlTables(text) : []),
  ];
}
