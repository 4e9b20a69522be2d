import { DASHES } from '../contacts/phones.js';
import { anyOf, JAPANESE_NAME_LETTERS, type Found, type Rule } from '../rule.js';

const DASH = `[${DASHES}]`;
const COUNT = String.raw`(?:\d{1,4}|[一二三四五六七八九十]{1,3})`;
const HYPHENATED = String.raw`[1-9]\d{0,3}(?:${DASH}\d{1,4}){1,3}(?![\d.:/%]|${DASH}\d)`;
const IN_WORDS = String.raw`${COUNT}(?:丁目(?: ?${COUNT}(?:番地?|${DASH})?(?:${COUNT}号?)?(?:${DASH}\d{1,4})?)?|番地(?:の?${COUNT})?|番${COUNT}号)`;
/** Hiragana joins the halves of a town's name, as in 緑が丘 and 丸の内, or spells it, after a city's. */
const TOWN = `(?:[${JAPANESE_NAME_LETTERS}]|(?<=[一-鿿])[がのつ](?=[丘岡内森里台谷原崎浦関島宮門])|(?<=[市区郡][ぁ-ゖ]{0,6})(?![はがをにでとの])[ぁ-ゖ]){1,30}`;

const TOWN_ENDING = /(?:[町丘台通坂橋浜原沢谷川島野里村字条]|団地|通り|新田)$/;
const MUNICIPALITY = /^(?:東京都|北海道|京都府|大阪府)|[一-鿿ぁ-ヶ][県市区郡][^\d]/;
const ADDRESS_LABEL = new RegExp(`${anyOf('住所 所在地 本社 本店 自宅 [送納配][付品送]先 届け先')}[^。]{0,6}$`);
const COUNTED = /^ ?(?:[円件人名個回日月年時分秒歳台倍割%]|ページ|文字)/;

function isAddress({ before, after, groups }: Found): boolean {
  const { town = '', hyphenated } = groups;
  if (hyphenated === undefined) return true;
  if (COUNTED.test(after) || /^(?:19|20)\d\d\D/.test(hyphenated)) return false;
  const hasThreeParts = hyphenated.split(/\D/).length > 2;
  if (MUNICIPALITY.test(town) && !/区[分間画別切]|市場/.test(town)) return true;
  return (hasThreeParts || /町$/.test(town)) && (TOWN_ENDING.test(town) || ADDRESS_LABEL.test(before));
}

const PLACE_WORD = String.raw`[A-Z][A-Za-z-]{1,30}`;

/** A house number is hidden with its town, since either half alone still narrows the place down. */
export const ADDRESS_RULES: readonly Rule[] = [
  {
    reason: 'street-address',
    type: 'id',
    // The number is found first, since a town could start at any letter.
    pattern: new RegExp(
      `(?=[\\d一二三四五六七八九十])(?<=(?<lead>(?<town>${TOWN}) ?))(?:${IN_WORDS}|(?<hyphenated>${HYPHENATED}))`,
      'dg',
    ),
    accept: isAddress,
  },
  {
    reason: 'street-address',
    type: 'id',
    pattern: new RegExp(
      String.raw`(?<![\w.-])(?:\d{1,3}(?:-\d{1,4}){1,2},? (?:${PLACE_WORD},? ){1,3}[A-Z][a-z]{1,20}[- ](?:ku|shi|cho|machi|gun|City)|\d{1,5} (?:${PLACE_WORD} ){1,3}(?:Street|Avenue|Road|Boulevard|St\.|Ave|Blvd))(?![a-z])`,
      'g',
    ),
  },
];
