// The matcher would rather hide too much than too little. In source code that would stop commits that name no one.
import { isCommonWord } from '@sumikeshi/redact-ner';
import type { Range } from '@sumikeshi/text';

const ASCII = /^[\s!-~]+$/;
const LETTER = /[A-Za-z]/;
const SHORT_WORD = /^(?:[A-Z]{2,5}|[A-Za-z][a-z]{1,4})$/;
const INITIALS = /^(?:[A-Z][. ]*)+$/;
const BASE64 = /[\w+/=-]/;
/** How far to look on each side of a match. */
const REACH = 40;
/** A name of up to this many letters turns up inside other words. */
const LONGEST_FRAGMENT = 4;
/** A name of up to this many characters turns up in a lockfile's hashes or an inlined image. */
const LONGEST_IN_NOISE = 7;
const SHORTEST_NOISE = 32;
/** Random letters and digits come in runs of one kind that are under two long. Words, even in camelCase, are longer. */
const LONGEST_MEAN_RUN = 2.6;

/** The words of Latin text, with camelCase taken apart. */
export function latinWordsOf(text: string): string[] {
  return text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
}

function isOrdinary(word: string): boolean {
  return word.length <= 2 || isCommonWord(word);
}

function widened(text: string, { start, end }: Range, over: RegExp): Range {
  let [from, to] = [start, end];
  while (start - from < REACH && over.test(text.charAt(from - 1))) from--;
  while (to - end < REACH && over.test(text.charAt(to))) to++;
  return { start: from, end: to };
}

function isInNoise(text: string, match: Range): boolean {
  if (match.end - match.start > LONGEST_IN_NOISE) return false;
  const { start, end } = widened(text, match, BASE64);
  const around = text.slice(start, end);
  if (around.length < SHORTEST_NOISE || !/[A-Z]/.test(around)) return false;
  // A name that stands between separators, as in a path beside a hash, was put there.
  const isSetOff = !/[A-Za-z\d+]/.test(text.charAt(match.start - 1) + text.charAt(match.end));
  return !isSetOff && around.length / around.match(/[A-Z]+|[a-z]+|\d+|[^]/g)!.length < LONGEST_MEAN_RUN;
}

/** `takeData` holds no Takeda, `my client` no my-cli, and `monitor` no ito. */
function isInsideOtherWords(text: string, match: Range): boolean {
  const { start, end } = widened(text, match, LETTER);
  // The n of a written-out \n, or the B of %2B, is no part of the next word.
  if (/(?:\\|%\d?|\\[xu][\da-f]*|\[[\d;]*)$/i.test(text.slice(Math.max(0, start - 8), start))) return false;
  let [at, isCut] = [start, false];
  const touched = latinWordsOf(text.slice(start, end)).filter((word) => {
    const from = text.indexOf(word, at);
    at = from + word.length;
    const overlaps = from < match.end && at > match.start;
    isCut ||= overlaps && (from < match.start || at > match.end);
    return overlaps;
  });
  return isCut && (match.end - match.start <= LONGEST_FRAGMENT || touched.every(isOrdinary));
}

/** Gives a test of whether a match is only letters that happen to spell one of these names. */
export function chanceAmong(names: readonly string[]): (text: string, match: Range) => boolean {
  const shortWords = new Set(names.filter((name) => SHORT_WORD.test(name)).map((name) => name.toLowerCase()));
  // `i.toArray` holds no Ito, nor "how do I" Doi. Initials with full stops are still the name.
  const isPiecedTogether = (written: string): boolean => {
    const pieces = latinWordsOf(written);
    const isWordInPieces = pieces.length > 1 && shortWords.has(pieces.join('').toLowerCase());
    return isWordInPieces && pieces.every(isOrdinary) && !INITIALS.test(written);
  };
  return (text, match) => {
    const written = text.slice(match.start, match.end);
    return (
      ASCII.test(written) && (isPiecedTogether(written) || isInNoise(text, match) || isInsideOtherWords(text, match))
    );
  };
}

/**
 * A folder that is named in ordinary words, such as member-portal, is meant only where it is written as a folder is.
 * "The member portal" and `memberPortal` could be in any project.
 */
export function isOrdinaryPhrase(written: string, folder: string): boolean {
  const asFolder = (text: string): string => text.toLowerCase().replaceAll('_', '-');
  if (!ASCII.test(written) || /[%&\\]/.test(written) || asFolder(written).includes(asFolder(folder))) return false;
  return ASCII.test(folder) && latinWordsOf(folder).every(isOrdinary) && latinWordsOf(written).every(isOrdinary);
}

/** Whether a product's name, as it is written here, is only ordinary words: `smartOrder` is, and Smart Order is not. */
export function isInOrdinaryWords(written: string): boolean {
  if (!ASCII.test(written)) return isCommonWord(written);
  return !/\d|^[A-Z]\S* [A-Z]/.test(written) && latinWordsOf(written).every(isOrdinary);
}
