import { FILE_FAULTS, type Message, type Wording } from '@sumikeshi/messages';
import { SumikeshiError } from '../problems.js';
import { encodingOf, readAs, REPLACEMENT } from './codec.js';
import { breakInUtf8, lookalikeOf } from './lookalikes.js';

/** A byte order mark of UTF-16 starts with this byte or the one above it. */
const BOM_BYTE = 0xfe;

export function undecodable(label: Wording, cause: Message): SumikeshiError {
  return SumikeshiError.of('undecodable-text', FILE_FAULTS.undecodable(label, cause));
}

/**
 * Text from UTF-8, UTF-16, Shift_JIS, EUC-JP or ISO-2022-JP bytes, without its byte order mark. Anything that is valid in
 * none of them, or is more likely to be something else, is an error that names `label`.
 */
export function decodeText(bytes: Uint8Array, label: Wording): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const encoding = encodingOf(buffer);
  if (encoding === 'utf-8') return readAs(buffer, encoding);
  const isWide = encoding?.startsWith('utf-16') === true;
  const line = isWide && buffer[0]! >= BOM_BYTE ? undefined : breakInUtf8(buffer, isWide);
  if (line !== undefined) {
    throw undecodable(line > 1 ? FILE_FAULTS.withLine(label, line) : label, FILE_FAULTS.damagedUtf8);
  }
  const other = isWide ? undefined : lookalikeOf(buffer, encoding);
  if (other !== undefined) throw undecodable(label, FILE_FAULTS.otherEncoding(other));
  if (encoding === undefined) throw undecodable(label, FILE_FAULTS.unknownEncoding);
  const text = readAs(buffer, encoding);
  if (text.includes('\0')) throw undecodable(label, FILE_FAULTS.binary);
  if (text.includes(REPLACEMENT)) throw undecodable(label, FILE_FAULTS.unknownOrDamaged);
  return text;
}

/** Undefined for bytes that `decodeText` refuses. */
export function tryDecoding(bytes: Uint8Array): string | undefined {
  try {
    return decodeText(bytes, '');
  } catch (error) {
    if (error instanceof SumikeshiError) return undefined;
    throw error;
  }
}
