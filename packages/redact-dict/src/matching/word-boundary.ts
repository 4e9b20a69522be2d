import { isLatinLetter } from './skeleton.js';

function isUpper(character: string | undefined): boolean {
  return character !== undefined && character !== character.toLowerCase();
}

function isLower(character: string | undefined): boolean {
  return character !== undefined && character !== character.toUpperCase();
}

/** Whether a word can start or end at an offset: beside anything but a Latin letter, or at a camelCase step. */
export function isWordBoundary(text: string, at: number): boolean {
  const before = text[at - 1];
  const after = text[at];
  if (/^\d\d$/.test(`${before}${after}`)) return false;
  if (!isLatinLetter(before) || !isLatinLetter(after)) return true;
  // The n of a written-out \n is no part of the next word.
  if (text[at - 2] === '\\' && 'nrt'.includes(before!)) return true;
  return isUpper(after) && (isLower(before) || isLower(text[at + 1]));
}
