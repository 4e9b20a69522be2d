import type { Range } from '@sumikeshi/text';

export interface Cell extends Range {
  readonly column: number;
  /** Its layout marks it as a header. */
  readonly isHeader: boolean;
  /** The stretches of text in it. Only HTML's has more than one. */
  readonly texts: readonly Range[];
}

export interface Table extends Range {
  /** `drawn` is any other with bars: a wiki's, or a database client's. `plain` has tabs or commas. */
  readonly layout: 'markdown' | 'drawn' | 'plain' | 'html';
  /** Its first row and any rule under that, with the line end. */
  readonly head: Range;
  readonly rows: readonly (readonly Cell[])[];
}
