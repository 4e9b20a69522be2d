/** A whole Word file, or one sheet, slide or page. */
export interface OfficePart {
  /** Fixed words and a number, such as `slide 3`. A Word file has none. */
  readonly place?: string;
  /** Empty for a scanned page among pages with text. */
  readonly markdown: string;
}

export interface OfficeDocument {
  /** What a reader sees, in order. It is empty when the file shows no text at all. */
  readonly parts: readonly OfficePart[];
}
