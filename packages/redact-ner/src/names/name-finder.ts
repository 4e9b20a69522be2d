import { readArrays } from '../tagger/array-file.js';
import { Lexicon, LEXICON_FILE, ORDINARY } from '../tagger/lexicon.js';
import { MODEL_FILE, unpackModel } from '../tagger/model.js';
import { Tagger } from '../tagger/tagger.js';
import type { Words } from '../words/words.js';
import { joinFindings, trimFindings, type Finding } from './finding.js';
import { narrowIdentifier } from './identifiers.js';
import { isOnlyLegalForm } from './legal-forms.js';
import { findByHonorific, findByLegalForm } from './marked-names.js';
import { findProperNouns } from './proper-nouns.js';
import { loadPublicNames } from './public-names.js';
import { withoutTimeWord } from './time-words.js';

/** Judges the words of one text, without regard to any other. */
export interface NameFinder {
  /** Sorted and disjoint. */
  find(words: Words): Finding[];
  sparePublicNames(words: Words, findings: readonly Finding[]): Finding[];
  readonly isOrdinary: (word: string) => boolean;
}

export function createNameFinder(tagger: Tagger, lexicon: Lexicon): NameFinder {
  const sparePublicNames = loadPublicNames();
  const isOrdinary = (word: string): boolean => (lexicon.entryOf(word) & ORDINARY) !== 0;
  return {
    find(words) {
      const { text } = words;
      // Of two detectors that find the same name, the earlier in this list gives the reason.
      const found = joinFindings([
        ...findProperNouns(words, lexicon),
        ...findByHonorific(words, lexicon),
        ...trimFindings(text, tagger.find(words)).map((finding) =>
          narrowIdentifier(text, withoutTimeWord(words, finding), isOrdinary),
        ),
      ]);
      const names = joinFindings([...findByLegalForm(words, found), ...found]).filter(
        ({ start, end }) => !isOnlyLegalForm(text.slice(start, end)),
      );
      return sparePublicNames(words, names);
    },
    sparePublicNames,
    isOrdinary,
  };
}

export function loadNameFinder(): NameFinder {
  const lexicon = new Lexicon(readArrays(LEXICON_FILE));
  return createNameFinder(new Tagger(unpackModel(readArrays(MODEL_FILE)), lexicon), lexicon);
}
