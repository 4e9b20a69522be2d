import { DOCUMENT_LIMITS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';

const MIB = 1024 * 1024;

/** A file that passes one of these is refused whole, with the code `file-too-large`. */
export const OFFICE_LIMITS = Object.freeze({
  fileBytes: 64 * MIB,
  /** Of the XML that is read. */
  unpackedBytes: 64 * MIB,
  /** Of the files in an archive, or the pictures and other files in a document. */
  innerBytes: 128 * MIB,
  /** Files within files. */
  nesting: 5,
  zipEntries: 10_000,
  /** Pages, slides or sheets. */
  parts: 2_000,
  characters: 5_000_000,
  /** A workbook's cells that hold something. */
  cells: 500_000,
  xmlDepth: 200,
  /** Elements, attributes and texts that are held at once, as those of one Word table or one slide are. */
  xmlNodes: 750_000,
  /** From one tag to the next. */
  xmlRunBytes: 4 * MIB,
  /** How much the process may grow while one PDF is read. */
  pdfMemoryBytes: 200 * MIB,
  seconds: 30,
});

export type Limit = keyof typeof OFFICE_LIMITS;

export function tooLarge(limit: Limit): SumikeshiError {
  const most = OFFICE_LIMITS[limit].toLocaleString('en-US');
  return SumikeshiError.of('file-too-large', DOCUMENT_LIMITS[limit](most));
}

/** What one reading of one file has used of the limits. */
export class Budget {
  readonly #used: Partial<Record<Limit, number>> = {};
  #expected: Budget | undefined;
  readonly #deadline = performance.now() + OFFICE_LIMITS.seconds * 1000;

  spend(limit: Limit, amount: number): void {
    if ((this.#used[limit] = (this.#used[limit] ?? 0) + amount) > OFFICE_LIMITS[limit]) throw tooLarge(limit);
  }

  /** Counts what is going to be spent, so that too much is refused before the work starts. */
  expect(limit: Limit, amount: number): void {
    (this.#expected ??= new Budget()).spend(limit, amount);
  }

  checkTime(): void {
    if (performance.now() > this.#deadline) throw tooLarge('seconds');
  }
}
