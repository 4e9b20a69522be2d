import type { Range } from '@sumikeshi/text';
import type { Finding } from '../names/finding.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import type { Words } from '../words/words.js';

/** Something in a text that says that a word is a name, and so makes it sure. */
export interface Cue {
  /** The tagger is too slow to read a whole project, so it reads only these short texts. */
  windowsIn(text: string): Iterable<CueWindow>;
  /** The names that it marks. `found` has the tagger's guesses and the earlier cues' names, sorted and disjoint. */
  find(words: Words, found: readonly Finding[], lists: WordLists): Finding[];
  /** Texts with the name that it makes sure in each, and texts in which it makes none. The tests run them. */
  readonly examples: { readonly marks: Readonly<Record<string, string>>; readonly ignores: readonly string[] };
}

/** A short text that may hold a sure name. Windows with the same key are about the same name, so one of them is read. */
export interface CueWindow {
  readonly text: string;
  readonly key: string;
}

const BEFORE = 40;
const AFTER = 48;
/** Folded text has no such character of its own, since it becomes three full stops. */
const CUT = '…';
/** A name runs back from its cue as far as punctuation, or a particle between two words. */
const NAME_BEFORE =
  /(?:\]\([^()\s]*\))?(?:(?!(?<![ぁ-ゖ])(?:[はがをにでともへ]|から|より)(?![ぁ-ゖ]))[^\n。、,:;|(>]){0,14}$/;
const NAME_AFTER = /^[^\n。、,:;|()はがをにへ]{0,14}/;

/** A few words of the same line on each side of a stretch, and where the stretch starts among them. */
export function windowAround(text: string, start: number, end: number): { text: string; start: number } {
  const before = text
    .slice(Math.max(0, start - BEFORE), start)
    .split('\n')
    .at(-1)!;
  const after = text.slice(end, end + AFTER).split('\n', 1)[0]!;
  const lead = (before.length === BEFORE ? CUT : '') + before;
  return { text: lead + text.slice(start, end) + after + (after.length === AFTER ? CUT : ''), start: lead.length };
}

/** A name at the edge of a window may be half of one. Its own cue has a window too. */
export function isCutOff(window: string, { start, end }: Range): boolean {
  return window[start - 1] === CUT || window[end] === CUT;
}

/** The words that could be the name before a match. */
export function wordsBefore({ input, index }: RegExpExecArray): string {
  return NAME_BEFORE.exec(input.slice(Math.max(0, index - BEFORE), index))![0];
}

/** The words that could be the name after a match. */
export function wordsAfter({ input, index, 0: cue }: RegExpExecArray): string {
  return NAME_AFTER.exec(input.slice(index + cue.length, index + cue.length + AFTER))![0];
}

/** A window around each match of a global pattern. By default, the match itself tells which name it is about. */
export function around(pattern: RegExp, keyOf = (match: RegExpExecArray): string => match[0]): Cue['windowsIn'] {
  return function* (text) {
    for (const match of text.matchAll(pattern)) {
      yield { text: windowAround(text, match.index, match.index + match[0].length).text, key: keyOf(match) };
    }
  };
}
