// A reply is held to the passages: a model misquotes, and it was sent them with masks and captions added.
import { wordFinder } from '@sumikeshi/redact-dict';
import { findPatterns } from '@sumikeshi/redact-ner';
import { findMarkers, subtractRanges } from '@sumikeshi/text';
import { isWord, plain, textOf, type Passage } from '../passage.js';
import type { Entry } from '../stored/review-file.js';
import type { Reply } from './reply.js';
import { CAPTION } from './request.js';

const trimmed = (words: readonly string[]): string[] => words.map((word) => word.trim()).filter(isWord);

/** Those of some words that a text has, in any spelling that they would be hidden in. */
function wordsIn(text: string, words: readonly string[]): Set<string> {
  const found = new Set(wordFinder(words)(text).map(({ entry }) => words[entry]!));
  // The finder reports only the longer of two words that end together.
  const whole = plain(text);
  return new Set(words.filter((word) => found.has(word) || whole.includes(plain(word))));
}

/** Each way in which a text writes a word. A secret's hash finds only the one that it was made from. */
function spellingsIn(text: string, word: string): string[] {
  const matches = wordFinder([word])(text);
  return [...new Set([word, ...matches.map(({ start, end }) => text.slice(start, end))])];
}

/** The parts of a phrase that have the word, less what the request added to it. Without any, it is the word alone. */
function asInNotes(phrase: string, word: string): string[] {
  const bare = phrase.replace(CAPTION, '');
  const parts = subtractRanges([{ start: 0, end: bare.length }], findMarkers(bare)).map(({ start, end }) =>
    bare.slice(start, end),
  );
  const around = trimmed(parts).filter((part) => wordsIn(part, [word]).size > 0);
  return around.length > 0 ? around : [word];
}

/** The words to hide and to keep. `covered` is searched for credentials, and `known` for the words. */
export function wordsOf(
  reply: Reply,
  covered: readonly Passage[],
  known: readonly Passage[],
): { hide: Entry<'hide'>[]; keep: string[] } {
  const text = known.map(textOf).join('\n\0\n');
  // Someone who read the notes themselves may quote a credential that the request masked.
  const credentials = covered
    .map(textOf)
    .flatMap((each) =>
      findPatterns(each).flatMap(({ start, end, rule }) => (rule === 'credential' ? each.slice(start, end) : [])),
    );
  const hasCredential = (word: string): boolean => credentials.some((credential) => word.includes(credential));

  const listed = reply.hide.flatMap(({ text: typed, kind, in: phrases }) =>
    trimmed([typed]).map((word) => ({
      word,
      kind,
      phrases: trimmed(phrases ?? []).flatMap((each) => asInNotes(each, word)),
    })),
  );
  const present = wordsIn(
    text,
    listed.flatMap(({ word, phrases }) => [word, ...phrases]),
  );
  const hide = listed.flatMap(({ word, kind, phrases }): Entry<'hide'>[] => {
    if (!present.has(word)) return [];
    // A phrase that was miscopied would leave the word showing where it was meant, so the word then goes everywhere.
    const isPlaced = phrases.length > 0 && phrases.every((each) => each !== word && present.has(each));
    if (kind !== 'secret' && !hasCredential(word))
      return [{ text: word, kind, ...(isPlaced && !phrases.some(hasCredential) && { in: phrases }) }];
    const places = isPlaced ? { in: phrases.flatMap((each) => spellingsIn(text, each)) } : {};
    return spellingsIn(text, word).map((spelling) => ({ text: spelling, kind: 'secret', ...places }));
  });
  return { hide, keep: trimmed(reply.keep).filter((word) => !hasCredential(word)) };
}
