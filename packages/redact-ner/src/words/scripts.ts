import { Script as Codes } from './dimensions.js';

/** A constant, since in the CLI's bundle each use of a name that is only passed on would be a call. */
export const Script = Codes;

export const SCRIPTS = new Uint8Array(0x10000).fill(Script.Symbol);
const RANGES: readonly (readonly [script: number, first: number, last: number])[] = [
  [Script.Space, 0x00, 0x20],
  [Script.LineBreak, 0x0a, 0x0d],
  [Script.LineBreak, 0x85, 0x85],
  [Script.LineBreak, 0x2028, 0x2029],
  [Script.Digit, 0x30, 0x39],
  [Script.Latin, 0x41, 0x5a],
  [Script.Latin, 0x61, 0x7a],
  [Script.Latin, 0xc0, 0xd6],
  [Script.Latin, 0xd8, 0xf6],
  [Script.Latin, 0xf8, 0x24f],
  [Script.Latin, 0x1e00, 0x1eff],
  [Script.OtherLetter, 0x370, 0x1dff],
  [Script.OtherLetter, 0xac00, 0xd7a3],
  [Script.Hiragana, 0x3041, 0x309f],
  [Script.Katakana, 0x30a1, 0x30fa],
  [Script.Katakana, 0x30fc, 0x30ff],
  [Script.Kanji, 0x3005, 0x3007],
  [Script.Kanji, 0x3400, 0x4dbf],
  [Script.Kanji, 0x4e00, 0x9fff],
  [Script.Kanji, 0xf900, 0xfaff],
  // The first halves of the ideographs beyond the basic plane.
  [Script.Kanji, 0xd840, 0xd8bf],
];
for (const [script, first, last] of RANGES) SCRIPTS.fill(script, first, last + 1);

export function isLowSurrogate(unit: number): boolean {
  return (unit & 0xfc00) === 0xdc00;
}

/** The script at an offset. Outside the text it is a line break. */
export function scriptAt(text: string, at: number): number {
  if (at < 0 || at >= text.length) return Script.LineBreak;
  const unit = text.charCodeAt(at);
  return SCRIPTS[isLowSurrogate(unit) && at > 0 ? text.charCodeAt(at - 1) : unit]!;
}

export function isLetterOrDigit(script: number): boolean {
  return script >= Script.Digit;
}

export function isJapanese(script: number): boolean {
  return script >= Script.Hiragana && script <= Script.Kanji;
}

export function isAlphanumeric(script: number): boolean {
  return script === Script.Latin || script === Script.Digit;
}

const TO_LOWER_CASE = 0x20;

export function isUpperCase(unit: number): boolean {
  return (unit >= 0x41 && unit <= 0x5a) || (unit >= 0xc0 && unit <= 0xde && unit !== 0xd7);
}

export function lowerCase(unit: number): number {
  return isUpperCase(unit) ? unit + TO_LOWER_CASE : unit;
}

/** Whether a new part of an identifier starts here: `acme|Client`, `HTTP|Server`, `acme|2`. */
export function isIdentifierStep(text: string, at: number): boolean {
  if (scriptAt(text, at - 1) !== scriptAt(text, at)) return true;
  if (!isUpperCase(text.charCodeAt(at))) return false;
  if (!isUpperCase(text.charCodeAt(at - 1))) return true;
  return scriptAt(text, at + 1) === Script.Latin && !isUpperCase(text.charCodeAt(at + 1));
}

export const JOINERS = new Uint8Array(0x10000);
for (const joiner of ' -_.・=') JOINERS[joiner.charCodeAt(0)] = 1;

/** Whether a unit may stand between the parts of a name without making it another name. */
export function isJoiner(unit: number): boolean {
  return JOINERS[unit] === 1;
}

/** A phrase in lower case and without joiners, so that `Acme Labs` and `acme-labs` are one. */
export function phraseKey(phrase: string): string {
  let key = '';
  for (let at = 0; at < phrase.length; at++) {
    const unit = phrase.charCodeAt(at);
    if (!isJoiner(unit)) key += String.fromCharCode(lowerCase(unit));
  }
  return key;
}

/** The words of an identifier or a phrase: `acme`, `Client` and `2` for `acmeClient-2`. */
export function identifierParts(text: string): string[] {
  const parts: string[] = [];
  for (let start = 0, at = 1; at <= text.length; at++) {
    if (at < text.length && !isIdentifierStep(text, at)) continue;
    if (isLetterOrDigit(scriptAt(text, start))) parts.push(text.slice(start, at));
    start = at;
  }
  return parts;
}
