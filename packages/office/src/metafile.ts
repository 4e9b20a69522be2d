// Cells or shapes that are pasted as a picture become an EMF, which keeps their words as text.
import type { Collector } from './collector.js';

const SIGNATURE_AT = 40;
const DRAW_TEXT = 84;
/** Where a record that draws text has the number of its letters, and where they start. */
const [COUNT_AT, START_AT] = [44, 48];
const SHORTEST_RECORD = 8;

export function isMetafile(bytes: Buffer): boolean {
  return bytes[0] === 1 && bytes.toString('latin1', SIGNATURE_AT, SIGNATURE_AT + 4) === ' EMF';
}

export function collectMetafile(bytes: Buffer, collector: Collector): void {
  let text = '';
  for (let at = 0; at + START_AT + 4 <= bytes.length; at += Math.max(SHORTEST_RECORD, bytes.readUInt32LE(at + 4))) {
    if (bytes.readUInt32LE(at) !== DRAW_TEXT) continue;
    const record = bytes.subarray(at, at + bytes.readUInt32LE(at + 4));
    const start = bytes.readUInt32LE(at + START_AT);
    text += `${record.toString('utf16le', start, start + 2 * bytes.readUInt32LE(at + COUNT_AT))}\n`;
  }
  collector.add('text in the picture', text);
}
