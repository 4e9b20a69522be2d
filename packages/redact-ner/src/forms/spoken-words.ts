import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { visitSpokenWords } from '../words/module.js';
import type { Words } from '../words/words.js';
import { hear, type Heard } from './name-forms.js';

/** A word of a text that could be a reading, and each offset at which it stands. */
export interface SpokenWord {
  readonly written: string;
  readonly heard: Heard;
  readonly starts: number[];
}

function spokenWordOf(written: string, start: number, lists: WordLists): SpokenWord | undefined {
  const heard = hear(written, lists);
  // An array that is pushed to takes room for many, and most of a long text's million words stand once.
  return heard && { written, heard, starts: [start] };
}

/** Each set of names, and each project, is asked about the same text. */
const found = new WeakMap<Words, readonly SpokenWord[]>();

/** assembly/words/spoken.ts chooses the stretches that are listened to. */
export function spokenWordsOf(words: Words, lists: WordLists): readonly SpokenWord[] {
  if (found.has(words)) return found.get(words)!;
  const { text } = words;
  const bySpelling: (SpokenWord | undefined)[] = [];
  visitSpokenWords(words, {
    isOrdinary: (start, end) => lists.isOrdinary(text.slice(start, end)),
    isCommonKatakana: (start, end) => isCommonKatakana(text.slice(start, end)),
    visit(spelling, start, end) {
      if (spelling === bySpelling.length) bySpelling.push(spokenWordOf(text.slice(start, end), start, lists));
      else bySpelling[spelling]?.starts.push(start);
    },
  });
  const spoken = bySpelling.filter((word) => word !== undefined);
  found.set(words, spoken);
  return spoken;
}
