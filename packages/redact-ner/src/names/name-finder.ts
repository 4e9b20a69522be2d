import type { WorkCache } from '@sumikeshi/text';
import { withCuedNames } from '../cues/cues.js';
import { readArrays } from '../tagger/array-file.js';
import { loadLexicon, type Lexicon } from '../tagger/lexicon.js';
import { MODEL_FILE, unpackModel } from '../tagger/model.js';
import { Tagger } from '../tagger/tagger.js';
import type { Tokenizer } from '../tokenizer/tokenizer.js';
import { wordListsOf, type WordLists } from '../vocabulary/word-lists.js';
import { fileOf } from '../web-assembly.js';
import type { Words } from '../words/words.js';
import { narrowFinding } from './edges.js';
import { joinFindings, trimFindings, type Finding } from './finding.js';
import { findLowerCaseNames } from './lower-case-names.js';
import { findProperNouns } from './proper-nouns.js';

/** Finds the names in one text, without regard to any other. */
export interface NameFinder {
  /** Sorted and disjoint. */
  find(words: Words): Finding[];
  readonly lists: WordLists;
}

/** What finding names takes. The patterns need neither. */
export interface NameParts {
  readonly tokenizer: Tokenizer;
  readonly finder: NameFinder;
  readonly cache?: WorkCache;
}

export function createNameFinder(tagger: Tagger, lexicon: Lexicon): NameFinder {
  const lists = wordListsOf(lexicon);
  return {
    find(words) {
      const tagged = trimFindings(words.text, tagger.find(words)).flatMap((finding) => narrowFinding(words, finding));
      const guesses = [...findProperNouns(words, lexicon), ...findLowerCaseNames(words, tagged, lists), ...tagged];
      return withCuedNames(words, joinFindings(guesses), lists);
    },
    lists,
  };
}

export function loadNameFinder(): NameFinder {
  // All detectors share this module, and it starts with the first text. Damage to it is told now.
  readArrays(fileOf('words'));
  const lexicon = loadLexicon();
  return createNameFinder(new Tagger(unpackModel(readArrays(MODEL_FILE)), lexicon), lexicon);
}
