// Notes often say what something is called without putting the name in quotes.
import { anyOf } from '../../patterns/rule.js';
import { isPublic, Public } from '../../vocabulary/vocabulary.js';
import type { WordLists } from '../../vocabulary/word-lists.js';
import { wordAt, type Words } from '../../words/words.js';
import { findingAt, type Finding } from '../finding.js';
import { isKindOfParty, isPlainStretch } from './compounds.js';
import { CODE_NAME, isTechnology } from './introductions.js';

const LATIN = String.raw`[A-Z][A-Za-z\d]{1,19}(?: [A-Z][a-z]{1,19})?`;
const WORD = `(?:${LATIN}|[ァ-ヶー一-鿿々]{2,16})`;
const KANA = '[ぁ-ゖー]{3,8}(?=[ \r]*$|[。、)(]|です)';
const CALLS = ' ?(?:と|って)(?:呼[ぶびんば称]|命名|名[付づ]け)';
const SHORT_FOR = anyOf('以下、? 以降、? 略称 略して 通称 愛称');

/** Each way to give a name. The group that matches says which way it was. */
export const CALLING = new RegExp(
  [
    String.raw`${CODE_NAME}(?:は|:| is)? ?[*\x60]{0,2}(?<coded>${LATIN}|[ァ-ヶー]{2,19}|(?<=[ :は])(?:${KANA}|[一-鿿]{2,4}(?=[ \r]*$|[。、)(])))`,
    String.raw`\bProject (?<project>[A-Z][a-z]{2,19})\b(?! [A-Z])`,
    // A definition of a term has を where these have は.
    String.raw`は ?(?<called>${WORD})(?=(?:、[^\n。、]{1,12}は ?${WORD}){0,4}${CALLS})`,
    String.raw`${SHORT_FOR}[は:]? ?[「『"]?(?<short>${WORD}|[ぁ-ゖー]{3,8})(?=[」』"]? ?(?:\)|と(?:いう|言う|する|記|表記|呼|略)))`,
  ].join('|'),
  'dgm',
);
/** What a contract calls its parties, and minutes the thing at hand. */
const STAND_IN = /^(?:[本当同弊貴御各両][一-鿿ァ-ヶー]+|[甲乙丙]|先方|未定|[ぁ-ゖ]*(?:ない|なし|まだ|です|する))$/;
/** From the end of a name to its short form: an opening bracket, and perhaps another spelling. */
const IN_BRACKETS = /(?:様|さん|[」』])? ?\([^()\n]{0,40}$/;
const LOOK_BACK = 48;

/** The name that the brackets around a place follow. */
function nameBeforeBrackets(text: string, at: number, found: readonly Finding[]): Finding | undefined {
  const between = IN_BRACKETS.exec(text.slice(Math.max(0, at - LOOK_BACK), at))?.[0];
  return between === undefined ? undefined : findingAt(found, at - between.length - 1);
}

/** The code names that a text gives, and the short forms that it declares for the names in `found`. */
export function findCallings(words: Words, found: readonly Finding[], lists: WordLists): Finding[] {
  const { text } = words;
  return [...text.matchAll(CALLING)].flatMap((match): Finding | [] => {
    const { coded, project, called, short } = match.indices!.groups!;
    const [start, end] = (coded ?? project ?? called ?? short)!;
    const name = text.slice(start, end);
    if (STAND_IN.test(name) || isKindOfParty(name, lists.lexicon)) return [];
    const full = nameBeforeBrackets(text, start, found);
    // Three capitals are some tool's name too, but here the text has said what they stand for.
    if (
      short !== undefined &&
      full !== undefined &&
      !(isPlainStretch(words, { start, end }, lists) && /[^A-Z]/.test(name))
    ) {
      return { start, end, type: full.type, reason: 'short-name', sure: 'short-name' };
    }
    const isCodeName = coded !== undefined && /^[A-Zァ-ヶ]/.test(name);
    // An everyday word makes a good name, as long as it is no word of software.
    const isOneWord = wordAt(words, start) === wordAt(words, end - 1);
    const isTerm = isOneWord ? isPublic(Public.Word, name) : isPlainStretch(words, { start, end }, lists);
    if (short !== undefined || isTechnology(name, lists) || (isTerm && !isCodeName)) return [];
    return { start, end, type: 'product', reason: 'introduced', sure: 'introduced' };
  });
}
