import { subtractRanges } from '@sumikeshi/text';
import { readDataFile } from '../data-file.js';
import { wordAt, type Words } from '../words/words.js';
import { trimFindings, type Finding } from './finding.js';
import { hasLegalForm } from './marked/legal-forms.js';
import { LONGEST_PHRASE, PhraseIndex } from '../words/phrase-index.js';

/** A public name may start this many words before the part of it that was taken for a name. */
const WORDS_BEFORE = 3;

/** The built-in names of public technology: between commas, on lines that are not comments. */
export function readPublicNames(): string[] {
  const lines = readDataFile('public-names.txt').toString().split('\n');
  return lines.filter((line) => line !== '' && !line.startsWith('#')).flatMap((line) => line.split(', '));
}

/** Returns a function that takes the names of public technology out of findings. */
export function loadPublicNames(): (words: Words, findings: readonly Finding[]) => Finding[] {
  const index = new PhraseIndex<true>();
  for (const name of readPublicNames()) index.add(name, true);

  function spare(words: Words, finding: Finding): Finding | Finding[] {
    const { start, end } = finding;
    const matches = index.findWholeWords(words, wordAt(words, start) - WORDS_BEFORE, wordAt(words, end - 1));
    if (matches.length === 0) return finding;
    const rest = trimFindings(words.text, subtractRanges([finding], matches));
    if (rest.length === 0) return rest;
    // Claude Dupont and 株式会社Notion Works are names as a whole.
    const isCompany = end - start <= LONGEST_PHRASE && hasLegalForm(words.text.slice(start, end));
    return isCompany || finding.type === 'person' || finding.type === 'product' ? finding : rest;
  }

  return (words, findings) => {
    const kept: Finding[] = [];
    for (const finding of findings) {
      const rest = spare(words, finding);
      if (Array.isArray(rest)) for (const piece of rest) kept.push(piece);
      else kept.push(rest);
    }
    return kept;
  };
}
