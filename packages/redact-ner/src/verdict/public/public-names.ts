import { subtractRanges, type Range } from '@sumikeshi/text';
import { readDataFile } from '../../data-file.js';
import { partsIn, trimFindings, type Finding } from '../../names/finding.js';
import { PhraseIndex } from '../../words/phrase-index.js';
import { wordAt, type Words } from '../../words/words.js';

/** A public name may start this many words before the part of it that was taken for a name. */
const WORDS_BEFORE = 3;

/** The built-in names of public technology: between commas, on lines that are not comments. */
export function readPublicNames(): string[] {
  const lines = readDataFile('public-names.txt').toString().split('\n');
  return lines.filter((line) => line !== '' && !line.startsWith('#')).flatMap((line) => line.split(', '));
}

let index: PhraseIndex<true> | undefined;

/** The parts of a guess that name public technology. */
export function publicNamesIn(words: Words, guess: Finding): Range[] {
  if (index === undefined) {
    index = new PhraseIndex();
    for (const name of readPublicNames()) index.add(name, true);
  }
  const first = wordAt(words, guess.start) - WORDS_BEFORE;
  const parts = partsIn(index.findWholeWords(words, first, wordAt(words, guess.end - 1)), guess);
  // Claude Dupont is a person's name as a whole.
  const isPerson = guess.type === 'person' && trimFindings(words.text, subtractRanges([guess], parts)).length > 0;
  return isPerson ? [] : parts;
}
