// The stretches of a text that could be a name as it is spoken, in kana or in Latin letters.
import type { Range } from '@sumikeshi/text';
import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { isIdentifierStep, isJapanese, isJoiner, Script, scriptAt } from '../words/scripts.js';
import { gapBefore, partOfSpeechIs, surfaceOf, UNKNOWN, type Words } from '../words/words.js';
import { hear, type Heard } from './name-forms.js';

const MOST_PARTS = 4;
const SHORTEST = 3;
const LONGEST = 32;
/** From this length on, a name inside a longer word is not there by chance. */
const DISTINCT = { kana: 4, latin: 7 };
const isGrammar = partOfSpeechIs(/^(?:助|名詞,(?:非自立|接尾|代名詞)|(?:動詞|形容詞),(?:非自立|接尾))/);
const isNoun = partOfSpeechIs(/^名詞,(?:一般|固有名詞|サ変接続)/);
const isVerb = partOfSpeechIs(/^(?:動詞|形容詞)/);
const HIRAGANA = /^[ぁ-ゖー]+$/;

type Visit = (start: number, end: number) => void;

/** The parts of the identifiers in a word, alone and joined to the next few: `Narasaki` and `blue_heron`. */
function visitLatin(text: string, { start, end }: Range, isOrdinary: (word: string) => boolean, visit: Visit): void {
  for (let from = start; from < end; from++) {
    if (scriptAt(text, from) !== Script.Latin || !isIdentifierStep(text, from)) continue;
    let parts = 0;
    for (let to = from + 1; to - from <= LONGEST && parts < MOST_PARTS; to++) {
      if (!isIdentifierStep(text, to)) continue;
      if (to - from >= SHORTEST) visit(from, to);
      // Some names of cloud resources allow no separator.
      if (parts++ === 0 && to - from > DISTINCT.latin && !isOrdinary(text.slice(from, to))) {
        for (let first = from; first + DISTINCT.latin <= to; first++)
          for (let last = first + DISTINCT.latin; last <= to; last++) visit(first, last);
      }
      if (isJoiner(text.charCodeAt(to))) to++;
      if (scriptAt(text, to) !== Script.Latin) break;
    }
  }
}

function visitKatakana(text: string, start: number, visit: Visit): void {
  let end = start;
  while (scriptAt(text, end) === Script.Katakana) end++;
  if (end - start < SHORTEST || end - start > LONGEST) return;
  visit(start, end);
  if (isCommonKatakana(text.slice(start, end))) return;
  for (let length = DISTINCT.kana; length < end - start; length++) {
    visit(start, start + length);
    visit(end - length, end);
  }
}

/** Hiragana is mostly grammar, and a name in it is cut into stray words. It must read as a noun, or open a phrase. */
function visitHiragana(words: Words, first: number, visit: Visit): void {
  const start = words.starts[first]!;
  const opensPhrase = !isJapanese(scriptAt(words.text, start - 1));
  const followsVerb =
    gapBefore(words, first) === 0 && first > 0 && isVerb(words, first - 1);
  if (!opensPhrase && (followsVerb || isGrammar(words, first))) return;
  let isStrange = false;
  for (let last = first; last < Math.min(first + MOST_PARTS + 1, words.count); last++) {
    if (!HIRAGANA.test(surfaceOf(words, last)) || (last > first && gapBefore(words, last) > 0)) return;
    isStrange ||= words.rarities[last] === UNKNOWN || isNoun(words, last);
    const length = words.ends[last]! - start;
    const standsOut = length >= DISTINCT.kana && (opensPhrase || !isGrammar(words, last));
    if (length >= SHORTEST && (isStrange || standsOut)) visit(start, words.ends[last]!);
  }
}

function visitSpokenWords(words: Words, isOrdinary: (word: string) => boolean, visit: Visit): void {
  const { text } = words;
  for (let index = 0; index < words.count; index++) {
    const [start, end, script] = [words.starts[index]!, words.ends[index]!, words.scripts[index]!];
    if (script === Script.Hiragana) visitHiragana(words, index, visit);
    else if (script === Script.Katakana) {
      if (scriptAt(text, start - 1) !== script) visitKatakana(text, start, visit);
    } else if (script === Script.Latin || script === Script.Digit) visitLatin(text, { start, end }, isOrdinary, visit);
  }
}

/** A word of a text that could be a reading, and each offset at which it stands. */
export interface SpokenWord {
  readonly written: string;
  readonly heard: Heard;
  readonly starts: number[];
}

/** Each set of names, and each project, is asked about the same text. */
const found = new WeakMap<Words, readonly SpokenWord[]>();

/** Takes what another thread has found. */
export function rememberSpokenWords(words: Words, spoken: readonly SpokenWord[]): void {
  found.set(words, spoken);
}

export function spokenWordsOf(words: Words, lists: WordLists): readonly SpokenWord[] {
  if (found.has(words)) return found.get(words)!;
  const startsOf = new Map<string, number[]>();
  visitSpokenWords(words, lists.isOrdinary, (start, end) => {
    const written = words.text.slice(start, end);
    if (startsOf.get(written)?.push(start) === undefined) startsOf.set(written, [start]);
  });
  const spoken: SpokenWord[] = [];
  for (const [written, starts] of startsOf) {
    const heard = hear(written, lists);
    if (heard !== undefined) spoken.push({ written, heard, starts });
  }
  found.set(words, spoken);
  return spoken;
}
