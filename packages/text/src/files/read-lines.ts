import { FILE_FAULTS, type Wording } from '@sumikeshi/messages';
import { encodingOf } from '../decoding/codec.js';
import { decodeText, tryDecoding, undecodable } from '../decoding/decode.js';
import { SumikeshiError } from '../problems.js';

export interface LineOptions {
  /** Gives the text to use for a line that cannot be decoded. Without it, such a line is an error. */
  readonly onUndecodable?: () => string;
}

const NEWLINE = 0x0a;
const MOST_LINE_BYTES = 64 * 1024 * 1024;
/** A byte order mark or two ASCII characters: enough to tell UTF-16 by, however slowly a pipe delivers it. */
const FIRST_BYTES = 4;

async function* transcode(chunks: AsyncIterable<Uint8Array>, label: Wording): AsyncGenerator<Uint8Array> {
  let head: Buffer | undefined = Buffer.alloc(0);
  let utf16: InstanceType<typeof TextDecoder> | undefined;
  const toUtf8 = (bytes?: Uint8Array): Uint8Array => {
    try {
      return Buffer.from(utf16!.decode(bytes, { stream: bytes !== undefined }));
    } catch {
      throw undecodable(label, FILE_FAULTS.damagedUtf16);
    }
  };
  for await (let chunk of chunks) {
    if (head !== undefined) {
      chunk = head = Buffer.concat([head, chunk]);
      if (head.length < FIRST_BYTES) continue;
      const encoding = encodingOf(head.subarray(0, FIRST_BYTES));
      if (encoding?.startsWith('utf-16')) utf16 = new TextDecoder(encoding, { fatal: true });
      head = undefined;
    }
    yield utf16 === undefined ? chunk : toUtf8(chunk);
  }
  if (head !== undefined) yield head;
  if (utf16 !== undefined) yield toUtf8();
}

/** Whole lines, many at a time. No encoding but UTF-16 has a newline byte inside a character. */
async function* batches(chunks: AsyncIterable<Uint8Array>, label: Wording): AsyncGenerator<Buffer> {
  let pending: Uint8Array[] = [];
  let pendingBytes = 0;
  for await (const chunk of transcode(chunks, label)) {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      yield Buffer.concat([...pending, chunk.subarray(0, end)]);
      pending = [];
      pendingBytes = 0;
    }
    pending.push(chunk.subarray(end));
    pendingBytes += chunk.length - end;
    if (pendingBytes > MOST_LINE_BYTES) {
      throw SumikeshiError.of('file-too-large', FILE_FAULTS.lineTooLong(label));
    }
  }
  if (pendingBytes > 0) yield Buffer.concat(pending);
}

function* splitBytes(batch: Buffer): Generator<Buffer> {
  for (let start = 0; start < batch.length;) {
    const end = batch.indexOf(NEWLINE, start) + 1 || batch.length;
    yield batch.subarray(start, end);
    start = end;
  }
}

/** Streams lines, each with its line end, from bytes in any encoding that `decodeText` knows. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  label: Wording,
  { onUndecodable }: LineOptions = {},
): AsyncGenerator<string> {
  let count = 0;
  for await (const batch of batches(chunks, label)) {
    // More text tells encodings apart more surely. Several programs may have appended to a file, so each line is tried alone next.
    for (const line of tryDecoding(batch)?.split(/(?<=\n)/) ?? splitBytes(batch)) {
      count++;
      let text: string;
      try {
        text = typeof line === 'string' ? line : decodeText(line, FILE_FAULTS.atLine(label, count));
      } catch (error) {
        if (onUndecodable === undefined) throw error;
        text = onUndecodable();
      }
      yield text;
    }
  }
}
