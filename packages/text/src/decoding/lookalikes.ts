// Text in these is often valid in a Japanese encoding too. Read as that, a name would pass every layer as mojibake that
// anyone can undo. Statistical detectors tell them apart in long prose, but take many lists of Japanese names for them.
import { readAs, REPLACEMENT } from './codec.js';

/** Another encoding does not spell this much UTF-8 by chance, so it counts even on a line with other bytes. */
const UTF8_WORD = /[ぁ-ヿ一-鿿]{3}/;
/** On a line that is all valid UTF-8, less will do. */
const UTF8_LINE = /[\u0800-\uffff]|[A-Za-z][À-ÿ]|[À-ÿ][A-Za-z]|[Ā-߿]{4}/;
/** Shift_JIS has lines of ASCII words too, and UTF-16 has none. */
const ASCII_WORDS = /[a-z#] [A-Za-z]{2}/;

/** The line, counted from 1, at which UTF-8 was cut short, is damaged, or has another encoding joined to it. */
export function breakInUtf8(bytes: Buffer, isWide: boolean): number | undefined {
  // A file that was cut in the middle of its last character is whole up to there.
  const lines = bytes
    .toString()
    .replace(/\ufffd$/, '')
    .split(/\n\0?/);
  const isUtf8 = (line: string): boolean => {
    if (line.includes(REPLACEMENT)) return UTF8_WORD.test(line);
    return isWide ? !line.includes('\0') && (UTF8_LINE.test(line) || ASCII_WORDS.test(line)) : UTF8_LINE.test(line);
  };
  return lines.some(isUtf8) ? lines.findIndex((line) => line.includes(REPLACEMENT)) + 1 || lines.length : undefined;
}

const SAMPLE_BYTES = 64 * 1024;
const LEAST_SHARE = 0.75;

/** Whether the characters beyond ASCII are mostly gone from `rest`, which is the text less those that its language often has. */
function isMostlyUsual(text: string, rest: string): boolean {
  const beyondAscii = (part: string): number => part.replace(/[\0-\x7f]+/g, '').length;
  return beyondAscii(rest) <= beyondAscii(text) * (1 - LEAST_SHARE);
}

const WESTERN_WORD = /[A-Za-z]{2}[^\0-\x7f]|[^\0-\x7f][A-Za-z]{2}|[A-Za-z][À-ÿ]+[A-Za-z]/;
/** Accents and signs come singly or in pairs, and the bytes of Japanese in longer runs. */
const WESTERN_SIGNS = /(?<![^\0-\x7f])[\xa0-\xff‘’“”„–—…•€™ŠšŒœŽž]{1,2}(?![^\0-\x7f])/g;

/** Shift_JIS has Bäcker Sánchez as B臘ker S疣chez. */
function isWestern(sample: Buffer): boolean {
  const text = readAs(sample, 'cp1252');
  return WESTERN_WORD.test(text) && isMostlyUsual(text, text.replace(WESTERN_SIGNS, ''));
}

/** A syllable, spelt out, that starts with no double consonant and ends in a vowel or in k, n, l, m, p or ng. */
const PLAIN_SYLLABLE = /(?![ᄁᄄᄈᄊᄍ])[ᄀ-ᄒ][ᅡ-ᅵ][ᆨᆫᆯᆷᆸᆼ]?(?![ᆨ-ᇂ])/g;

/** EUC-JP has a kanji for every Korean syllable. Most syllables of real Korean are plain, and under half of the kanji give one. */
function isKorean(sample: Buffer): boolean {
  const text = readAs(sample, 'cp949');
  return /[가-힣]{2}/.test(text) && isMostlyUsual(text, text.normalize('NFD').replace(PLAIN_SYLLABLE, '').normalize());
}

/** The encoding that bytes are more likely to be in than `valid`, which is the Japanese one that they are valid in, if any. */
export function lookalikeOf(bytes: Buffer, valid: string | undefined): string | undefined {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 2);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  if (isWestern(sample)) return 'Windows-1252';
  return valid !== 'cp932' && isKorean(sample) ? 'EUC-KR' : undefined;
}
