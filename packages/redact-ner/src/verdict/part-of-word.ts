// A name is looked for inside longer words, since compounds and identifiers hold names. Ordinary words hold them by chance.
import type { Range } from '@sumikeshi/text';
import { isEnglishWord } from '../vocabulary/english.js';
import { isCommonKatakana, isKatakanaWord } from '../vocabulary/vocabulary.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { isIdentifierStep, isJapanese, Script, scriptAt } from '../words/scripts.js';
import { partOfSpeech, surfaceOf, UNKNOWN, wordAt, type Words } from '../words/words.js';
import type { Candidate } from './candidate.js';

/** No ordinary word reaches further from a place inside it. */
const REACH = 24;
/** Katakana this long is no word by chance, whatever stands beside it. */
const UNMISTAKABLE = 6;

/** The stretch around an offset that has no place where `isEdge` holds. */
function stretchAround(offset: number, isEdge: (at: number) => boolean): Range {
  let [start, end] = [offset, offset];
  while (offset - start < REACH && !isEdge(start)) start--;
  while (end - offset < REACH && !isEdge(end)) end++;
  return { start, end };
}

/** The tokenizer takes a long run of katakana for one unknown word, so the run is searched for words. */
function katakanaAcross(text: string, offset: number): Range[] {
  const run = stretchAround(offset, (at) => scriptAt(text, at - 1) !== scriptAt(text, at));
  const isPlain = (start: number, end: number): boolean => start === end || isCommonKatakana(text.slice(start, end));
  const found: Range[] = [];
  for (let start = run.start; start < offset; start++) {
    for (let end = offset + 1; end <= run.end; end++) {
      if (!isKatakanaWord(text.slice(start, end))) continue;
      // リンチ is in リンチーム too, but leaves letters that are no word.
      if (end - start >= UNMISTAKABLE || (isPlain(run.start, start) && isPlain(end, run.end)))
        found.push({ start, end });
    }
  }
  return found;
}

/** The ordinary words that run across an offset. */
function wordsAcross(words: Words, offset: number, lists: WordLists): Range[] {
  const { text } = words;
  const script = scriptAt(text, offset);
  if (script === Script.Latin) {
    const part = stretchAround(offset, (at) => isIdentifierStep(text, at));
    const written = text.slice(part.start, part.end);
    return written !== '' && (lists.isOrdinary(written) || isEnglishWord(written, lists.lexicon)) ? [part] : [];
  }
  if (script === Script.Katakana && scriptAt(text, offset - 1) === script) return katakanaAcross(text, offset);
  const index = wordAt(words, offset);
  if (!isJapanese(script) || index === words.count || words.starts[index]! >= offset) return [];
  const isOrdinary = words.rarities[index] !== UNKNOWN && !partOfSpeech(words, index).includes('固有名詞');
  // The tokenizer may take the grammar after a name for the ending of a rare word.
  const mayBeGrammar = script === Script.Hiragana && scriptAt(text, offset - 1) !== script;
  return isOrdinary && (!mayBeGrammar || lists.isFrequent(surfaceOf(words, index)))
    ? [{ start: words.starts[index]!, end: words.ends[index]! }]
    : [];
}

/**
 * Whether the letters that a word has beyond a name could not stand by themselves, so that it must be the word that is
 * meant. Any kanji or hiragana could: 棚守備考 is 棚守 and 備考, although 守備 is a word.
 */
function isStranded(text: string, { start, end }: Range): boolean {
  const script = scriptAt(text, start);
  return script === Script.Latin || (script === Script.Katakana && !isCommonKatakana(text.slice(start, end)));
}

/** The sorted parts of an unlisted name, a short form or a reading that are letters of longer, ordinary words. */
export function partsOfWords(words: Words, candidate: Candidate, lists: WordLists): Range[] {
  // What another span has cut loose would block the output if it stayed.
  if (candidate.reason === 'unknown-katakana') return [];
  const { start, end } = candidate;
  const [first, last] = [wordsAcross(words, start, lists), wordsAcross(words, end, lists)];
  const isAllInWords =
    [...first, ...last].some((word) => word.start <= start && word.end >= end) ||
    first.some((word) => last.some((next) => next.start === word.end));
  if (isAllInWords) return [candidate];
  const opening = first.find((word) => isStranded(words.text, { start: word.start, end: start }));
  const closing = last.find((word) => isStranded(words.text, { start: end, end: word.end }));
  return [
    ...(opening ? [{ start, end: opening.end }] : []),
    ...(closing ? [{ start: Math.max(closing.start, opening?.end ?? start), end }] : []),
  ];
}
