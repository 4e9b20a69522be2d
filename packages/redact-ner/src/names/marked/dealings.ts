// A firm named in ordinary words looks like no name, but what is said of it shows that it is a party to a deal.
import { anyOf } from '../../patterns/rule.js';
import type { WordLists } from '../../vocabulary/word-lists.js';
import type { Words } from '../../words/words.js';
import { isWeak, type Finding } from '../finding.js';
import { isKindOfParty, isPlainStretch } from './compounds.js';
import { isTechnology } from './introductions.js';

const DEALING = anyOf(`
  の?案件 との(?:契約|取引|商談|定例|打ち?合わ?せ|NDA) [にへ](?:発注|委託|外注|納品|請求|訪問|常駐) から(?:受注|入金) の(?:営業|社長|担当者)
`);
const CUE = ` ?(?:${DEALING}|(?<vague>の件)(?![数名]))`;
const PARTY = new RegExp(String.raw`(?<![\wァ-ヶー一-鿿])(?:[ァ-ヶー]{3,16}|[A-Z][A-Za-z]{2,20})(?=${CUE})`, 'g');
const SAID_OF_PARTY = new RegExp(`^${CUE}`);

/** Whether these words make a party to a deal of whatever they follow. */
export function isSaidOfParty(after: string): boolean {
  return SAID_OF_PARTY.test(after);
}

/** These are guesses: evidence may still show that the word is public. */
export function findParties(words: Words, lists: WordLists): Finding[] {
  return [...words.text.matchAll(PARTY)].flatMap(({ 0: name, index: start, groups }): Finding | [] => {
    const end = start + name.length;
    const isWord =
      isPlainStretch(words, { start, end }, lists) || (groups!.vague !== undefined && lists.isOrdinary(name));
    if (isWord || isKindOfParty(name, lists.lexicon) || isTechnology(name, lists)) return [];
    return { start, end, type: 'org', reason: 'business-partner' };
  });
}

const WARE = /(?:製の?|の) ?(?<ware>[A-Z][a-z]+(?:[A-Z][a-z]+|\d+)*|[A-Z]+-[A-Z][a-z]+\d*)(?![\w(.]| [A-Za-z])/dy;

/** A capitalised word that belongs to a firm is its product: ノライ製の PowerNest. */
export function findWares(words: Words, found: readonly Finding[], lists: WordLists): Finding[] {
  return found.flatMap((firm): Finding | [] => {
    if (firm.type === 'person' || isWeak(firm)) return [];
    WARE.lastIndex = firm.end;
    const [start, end] = WARE.exec(words.text)?.indices!.groups!.ware ?? [];
    if (start === undefined || end === undefined) return [];
    const name = words.text.slice(start, end);
    return lists.isFrequent(name) || isTechnology(name, lists)
      ? []
      : { start, end, type: 'product', reason: 'product-of-firm' };
  });
}
