import { anyOf, type Range } from '@sumikeshi/text';
import { isKindOfParty, isPlainStretch } from '../names/compounds.js';
import { findingAt, type Finding } from '../names/finding.js';
import { isPublic, Public } from '../vocabulary/vocabulary.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { wordAt, type Words } from '../words/words.js';
import { around, type Cue } from './cue.js';
import { CODE_NAME, isTechnology } from './introductions.js';

const LATIN = String.raw`[A-Z][A-Za-z\d]{1,19}(?: [A-Z][a-z]{1,19})?`;
const WORD = `(?:${LATIN}|[ァ-ヶー一-鿿々]{2,16})`;
const KANA = '[ぁ-ゖー]{3,8}(?=[ \r]*$|[。、)(]|です)';
const CALLS = ' ?(?:と|って)(?:呼[ぶびんば称]|命名|名[付づ]け)';
const SHORT_FOR = anyOf('以下、? 以降、? 略称 略して 通称 愛称');

/** Each way to give a name, as a pattern around a group of the same name. */
const WAYS = {
  codeName: String.raw`(?:コードネーム|[Cc]ode[ -]?name)(?: ?は|:| is) ?[*\x60]{0,2}(?<codeName>[A-Za-z]{3,19})(?![\w.-]| [a-z]| [A-Z][a-z])`,
  title: String.raw`${CODE_NAME}(?: ?は|:| is)? ?[*\x60]{0,2}(?<title>${LATIN}|[ァ-ヶー]{2,19}|(?<=[ :は])(?:${KANA}|[一-鿿]{2,4}(?=[ \r]*$|[。、)(])))`,
  // A definition of a term has を where this has は.
  called: String.raw`は ?(?<called>${WORD})(?=(?:、[^\n。、]{1,12}は ?${WORD}){0,4}${CALLS})`,
  short: String.raw`${SHORT_FOR}[は:]? ?[「『"]?(?<short>${WORD}|[ぁ-ゖー]{3,8})(?=[」』"]? ?(?:\)|と(?:いう|言う|する|記|表記|呼|略)))`,
};
type Way = keyof typeof WAYS;

const CALLING = new RegExp(Object.values(WAYS).join('|'), 'dgm');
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

function isProductName(words: Words, { start, end }: Range, way: Way, lists: WordLists): boolean {
  const name = words.text.slice(start, end);
  // An everyday word makes a good name, as long as it is no word of software.
  const isOneWord = wordAt(words, start) === wordAt(words, end - 1);
  const isTerm = isOneWord ? isPublic(Public.Word, name) : isPlainStretch(words, { start, end }, lists);
  // A code name is often borrowed from something public.
  if (way === 'codeName') return !isTerm || /^[A-Z]/.test(name);
  const isPlainlyName = way === 'title' && /^[A-Zァ-ヶ][^A-Z]|^[A-Z]{5}/.test(name);
  return !isTechnology(name, lists) && (isPlainlyName || !isTerm);
}

function findCallings(words: Words, found: readonly Finding[], lists: WordLists): Finding[] {
  const { text } = words;
  return [...text.matchAll(CALLING)].flatMap((match): Finding | [] => {
    const places = match.indices!.groups!;
    const way = (Object.keys(WAYS) as Way[]).find((each) => places[each] !== undefined)!;
    const [start, end] = places[way]!;
    const name = text.slice(start, end);
    if (STAND_IN.test(name) || isKindOfParty(name, lists.lexicon)) return [];
    const full = way === 'short' ? nameBeforeBrackets(text, start, found) : undefined;
    if (full !== undefined) {
      // Three capitals are some tool's name too, but here the text has said what they stand for.
      const isWord = /[^A-Z]/.test(name) && isPlainStretch(words, { start, end }, lists);
      return isWord ? [] : { start, end, type: full.type, reason: 'short-name', sure: 'short-name' };
    }
    const isProduct = way !== 'short' && isProductName(words, { start, end }, way, lists);
    return isProduct ? { start, end, type: 'product', reason: 'introduced', sure: 'introduced' } : [];
  });
}

/** What something is said to be called, without quotes, and a short form that is declared for a name. */
export const CALLINGS: Cue = {
  windowsIn: around(CALLING),
  find: findCallings,
  examples: {
    marks: {
      'コードネームは osprey です': 'osprey',
      '仮称 しるべ': 'しるべ',
      '集計は Osprey と呼ぶ': 'Osprey',
      '柊木運輸株式会社(以下 HRG)': 'HRG',
    },
    ignores: ['これを冪等性と呼ぶ', '注文管理(以下「本システム」)を作る'],
  },
};
