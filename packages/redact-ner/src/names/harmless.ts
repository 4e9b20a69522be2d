// Guesses that are no one's name, by where they stand or by what they are.
import { Listed } from '../tagger/lexicon.js';
import { isPublic, Public } from '../vocabulary/vocabulary.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { LONGEST_PHRASE } from '../words/phrase-index.js';
import { identifierParts } from '../words/scripts.js';
import { surfaceOf, wordAt, type Words } from '../words/words.js';
import { isWeak, type Finding } from './finding.js';

const CONTEXT = 16;
const TIME_ZONE = /\b(?:Asia|America|Europe|Africa|Australia|Pacific)\/$|\b(?:ap|us|eu)-[a-z]+-\d ?\($/;
const REGION = /^(?:(?:[・、と/]|と )[一-鿿]{2,3})? ?(?:[のな]?リージョン|ローカルゾーン|[Rr]egion\b|標準時)/;
/** Under this score, a guess at a word of the public vocabulary is dropped even with no project to go by. */
const DOUBTFUL = 0.8;

/** A weekday or a state in brackets, a cloud's region or a time zone. */
export function isHarmlessHere({ text }: Words, { start, end }: Finding, { lexicon }: WordLists): boolean {
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const after = text.slice(end, end + CONTEXT);
  if (TIME_ZONE.test(before) || REGION.test(after) || /リージョン(?:は|を|: ?| ?\()$/.test(before)) return true;
  const [, letter] = /^\(?([一-鿿])\)?$/.exec(text.slice(start, end)) ?? [];
  if (letter === undefined || !/[([【]$/.test(before + text.charAt(start).replace(letter, ''))) return false;
  const isWeekday = '月火水木金土日祝'.includes(letter) && /[\d日] ?[([【]?$/.test(before);
  return isWeekday || (lexicon.entryOf(letter) & Listed.FrequentName) === 0;
}

/** Whether Latin letters read as code or as an acronym, and not as someone's name. */
function isCode(written: string, before: string, after: string, lists: WordLists): boolean {
  if (/^[A-Z][A-Z\d]{0,5}$/.test(written)) return (lists.lexicon.entryOf(written) & Listed.FrequentName) === 0;
  const isInIdentifier = /[_/-]$/.test(before) || /^[_/-]/.test(after) || /[_-]/.test(written);
  return (
    isInIdentifier &&
    !/[A-Z][a-z]/.test(written) &&
    identifierParts(written).every((part) => part.length < 3 || lists.isOrdinary(part))
  );
}

/**
 * Whether a guess is public vocabulary. `isChecked` says that a whole project has no sure sighting of it, and then the
 * tagger's score counts for less.
 */
export function isPublicWord(words: Words, finding: Finding, lists: WordLists, isChecked: boolean): boolean {
  const { start, end, score } = finding;
  if (end - start > LONGEST_PHRASE || (score === undefined && finding.reason !== 'proper-noun')) return false;
  const { text } = words;
  const written = text.slice(start, end);
  if (isPublic(Public.Word, written)) return isChecked || (score ?? 1) < DOUBTFUL;
  if (!/\p{L}/u.test(written)) return isWeak(finding);
  if (/^[ -~]+$/.test(written)) {
    const isDoubtful = isChecked ? score! < DOUBTFUL : isWeak(finding);
    return (
      isDoubtful && (lists.isPlainPhrase(written) || isCode(written, text.charAt(start - 1), text.charAt(end), lists))
    );
  }
  if (!isChecked || !isWeak(finding)) return false;
  if (lists.isOrdinary(written) && (lists.lexicon.entryOf(written) & Listed.FrequentName) === 0) return true;
  for (let index = wordAt(words, start); index < words.count && words.starts[index]! < end; index++) {
    if (!lists.isPlainPhrase(surfaceOf(words, index))) return false;
  }
  return true;
}
