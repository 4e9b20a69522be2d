import { splitRemarks, unquoted, withoutNote } from '../typed/punctuation.js';
import { withoutTitles, type IsOrdinary } from '../typed/titles.js';
import type { NewName } from './add-names.js';

/** The names in one cell, as they will appear in notes. A former name in brackets becomes an alias. */
export function namesInCell(
  cell: string,
  type: NewName['type'],
  isOrdinary?: IsOrdinary,
): { name: string; aliases: string[] }[] {
  // A comma or a slash can be part of one company's name, and of "Kite, Ada".
  const written = type === 'client' ? cell.split(/[\r\n]+/) : cell.split(/[;；、/／\r\n]/);
  return written.flatMap((text) => {
    const { name: bare, others } = splitRemarks(withoutNote(text));
    const name = withoutTitles(unquoted(bare), type, isOrdinary);
    return /[\p{L}\p{N}]/u.test(name) ? [{ name, aliases: others }] : [];
  });
}
