import type { Range } from '@sumikeshi/text';
import { splitParts, type Part } from '../markdown/parts.js';
import { searchable, Searched } from '../matching/searched.js';
import type { Content } from '../source.js';

/** What is ranked: a section or a record, or one part of a long one. */
export interface Passage {
  readonly id: string;
  readonly content: Content;
  /** It is searched but not shown. */
  readonly context: string;
  readonly part: Part;
}

/** The context, the title or the text of a passage, ready to be searched. */
export interface Field {
  readonly weight: number;
  readonly searched: Searched;
  /** Where a stretch of the folded field lies in `wholeOf` the passage. */
  sourceRange(range: Range): Range;
}

const WEIGHTS = { context: 2, title: 7, text: 1 };

export function passagesOf(id: string, content: Content, context = ''): Passage[] {
  return splitParts(content.text).map((part) => ({ id, content, context, part }));
}

/** All that could be matched in a passage, as it is written. */
export function wholeOf({ context, content, part }: Passage): string {
  return [context, content.title, part.text].join('\n');
}

export function fieldsOf({ context, content: { title }, part }: Passage): Field[] {
  const field = (text: string, weight: number, offset: number): Field => {
    const folded = searchable(text);
    const sourceRange = (range: Range): Range => {
      const { start, end } = folded.sourceRange(range.start, range.end);
      return { start: start + offset, end: end + offset };
    };
    return { weight, searched: new Searched(folded.text), sourceRange };
  };
  return [
    field(context, WEIGHTS.context, 0),
    field(title, WEIGHTS.title, context.length + 1),
    field(part.text.slice(part.start, part.end), WEIGHTS.text, context.length + title.length + 2 + part.start),
  ];
}

/** Of the title and the text. Markup and the padding of cells do not make a passage longer. */
export function lengthOf(fields: readonly Field[]): number {
  return fields.slice(1).reduce((sum, { searched }) => sum + searched.text.replace(/  +/g, ' ').length, 1);
}
