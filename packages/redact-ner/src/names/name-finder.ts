import type { WorkCache } from '@sumikeshi/text';
import { readArrays } from '../tagger/array-file.js';
import { Lexicon, LEXICON_FILE } from '../tagger/lexicon.js';
import { MODEL_FILE, unpackModel } from '../tagger/model.js';
import { Tagger } from '../tagger/tagger.js';
import type { Tokenizer } from '../tokenizer/tokenizer.js';
import { wordListsOf, type WordLists } from '../vocabulary/word-lists.js';
import type { Words } from '../words/words.js';
import { narrowFinding, pairCapitalised } from './edges.js';
import { joinFindings, trimFindings, type Finding } from './finding.js';
import { isHarmlessHere } from './harmless.js';
import { withMarkedNames } from './marked/cues.js';
import { findProperNouns } from './proper-nouns.js';
import { loadPublicNames } from './public-names.js';

/** Judges the words of one text, without regard to any other. */
export interface NameFinder {
  /** Sorted and disjoint. */
  find(words: Words): Finding[];
  /** Takes out public technology, and what its place in the text shows to be harmless. */
  spareHarmless(words: Words, findings: readonly Finding[]): Finding[];
  readonly lists: WordLists;
}

/** What finding names takes. The patterns need neither. */
export interface NameParts {
  readonly tokenizer: Tokenizer;
  readonly finder: NameFinder;
  readonly cache?: WorkCache;
}

export function createNameFinder(tagger: Tagger, lexicon: Lexicon): NameFinder {
  const sparePublicNames = loadPublicNames();
  const lists = wordListsOf(lexicon);
  const spareHarmless = (words: Words, findings: readonly Finding[]): Finding[] =>
    sparePublicNames(words, findings).filter((each) => each.sure !== undefined || !isHarmlessHere(words, each, lists));
  return {
    find(words) {
      const tagged = pairCapitalised(words.text, trimFindings(words.text, tagger.find(words)));
      const guesses = joinFindings([
        ...findProperNouns(words, lexicon),
        ...tagged.flatMap((finding) => narrowFinding(words, finding, lists.isOrdinary)),
      ]);
      return spareHarmless(words, withMarkedNames(words, guesses, lists));
    },
    spareHarmless,
    lists,
  };
}

export function loadNameFinder(): NameFinder {
  const lexicon = new Lexicon(readArrays(LEXICON_FILE));
  return createNameFinder(new Tagger(unpackModel(readArrays(MODEL_FILE)), lexicon), lexicon);
}
