import type { Limit } from '../limits.js';

export interface PdfRequest {
  readonly bytes: Uint8Array;
  readonly wants: 'pages' | 'everything';
  readonly limits: Readonly<Record<Limit, number>>;
}

/** Some text on one line. `along` is its start in the direction of writing, and `across` grows from line to line. */
export type Piece = [text: string, along: number, across: number, length: number, size: number];

export interface PdfContent {
  readonly pages: Piece[][];
  /** This and what follows are filled only when everything is wanted. */
  readonly outOfSight: [where: string, text: string][];
  readonly attachments: [where: string, name: string, base64: string][];
  /** The indexes of the pages on which nothing is drawn. */
  readonly blankPages: number[];
  hasXfaForm: boolean;
}

/** It travels as JSON, which is much quicker to pass between threads than many small arrays. */
export type PdfReply = PdfContent | { readonly failure: 'encrypted' | 'damaged' | 'not-started' | Limit };
