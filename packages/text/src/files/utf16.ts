import { isUtf8 } from 'node:buffer';

type Utf16 = 'utf-16le' | 'utf-16be';

const SAMPLE_BYTES = 1 << 16;
const FEWEST_BYTES = 4;
const LINE_FEED = 0x0a;
const NOT_ASCII_OR_KANA = /[^\t\n\r -~、。ぁ-ヿ｡-ﾟ]/g;
/** Kanji prove nothing, since most pairs of bytes read as one. These are shares of ASCII and kana. */
const CONVINCING_SHARE = 0.6;
const LEAST_SHARE = 0.1;

function readAs(encoding: Utf16, sample: Uint8Array): { encoding: Utf16; text: string; share: number } {
  const text = new TextDecoder(encoding).decode(sample);
  const share = text.replace(NOT_ASCII_OR_KANA, '').length / text.length;
  return { encoding, text, share };
}

/** By its byte order mark, or else by NUL bytes that read as ordinary text in one byte order. */
export function detectUtf16(bytes: Uint8Array): Utf16 | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (sample.length < FEWEST_BYTES || !sample.includes(0)) return undefined;
  const [little, big] = [readAs('utf-16le', sample), readAs('utf-16be', sample)];
  const { encoding, text, share } = little.share >= big.share ? little : big;
  if (share >= CONVINCING_SHARE) return encoding;
  if (share < LEAST_SHARE || text.includes('\0')) return undefined;
  // What is left is UTF-16 that is mostly kanji, or other text with stray NULs. Only the first has them in its line ends.
  const lineFeeds = text.split('\n').length - 1;
  const lineFeedBytes = sample.filter((byte) => byte === LINE_FEED).length;
  const fits = lineFeedBytes === 0 ? !isUtf8(bytes) : lineFeeds * 2 >= lineFeedBytes;
  return fits ? encoding : undefined;
}
