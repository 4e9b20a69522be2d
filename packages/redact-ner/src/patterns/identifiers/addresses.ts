import { anyOf } from '@sumikeshi/text';
import { isEverydayWord, isPublic, Public } from '../../vocabulary/vocabulary.js';
import { DASHES } from '../contacts/phones.js';
import { FOREIGN_POSTCODE } from '../contacts/postcodes.js';
import { JAPANESE_NAME_LETTERS, type Found, type Rule } from '../rule.js';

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

const PLACE_WORD = String.raw`[A-ZÀ-ÞĀ-Ž][A-Za-zÀ-ž'’-]{1,30}`;
const LINKING_WORD = anyOf('de del della dei di da do dos du des la le les am an der im upon on under');
const PLACE = String.raw`(?:St\.? )?${PLACE_WORD}(?: (?:${LINKING_WORD} ){0,2}${PLACE_WORD}){0,3}`;
const HOUSE = String.raw`\d{1,5}[A-Za-z]?(?:[-/]\d{1,4})?`;
const UNIT = String.raw`(?:(?:Suite|Ste|Apt|Apartment|Unit|Flat|Floor|Fl|Level|Room|Building)\.? #?\w{1,5}|#\w{1,5}|\d{1,2}(?:st|nd|rd|th) [Ff]loor)`;
/** An address may go on in the next line. */
const NEXT = String.raw`(?:\.?,? {0,2}\r?\n[ >]{0,4}|\.?, ?| in | )`;
/** A year after a capitalised word is far likelier to be a date. */
const POSTCODE = String.raw`(?!(?<=[a-z] )(?:19|20)\d\d(?!\d))${FOREIGN_POSTCODE}`;
/** From the end of a street to its postcode, and the town that follows a postcode on the continent. */
const LOCALITY = String.raw`(?<locality>(?:(?:${NEXT}|(?<= (?:Ave|Blvd|[A-Z][a-z]))\. )(?:${UNIT}|${PLACE})){1,4}${NEXT}${POSTCODE}|${NEXT}${FOREIGN_POSTCODE}(?: ${PLACE}|(?<=\d[A-Z]{2}|[A-Z]\d)))`;

const STREET = anyOf(String.raw`Street Avenue Road Boulevard St\. Ave Blvd`);
/** These also end the names of things that are counted, as in "2 Shared Drive folders". */
const MAYBE_STREET = anyOf(`
  Lane Drive Way Place Court Close Crescent Terrace Square Gardens Grove Row Mews Parade Parkway Highway Circle Trail Walk
  Hill Park Plaza Quay Wharf Loop Alley St Rd Ln Dr Ct Pl Sq Pkwy Hwy
`);
const STREET_NAME = String.raw`(?:(?:${PLACE_WORD}|[NSEW]\.?|St\.|\d{1,3}(?:st|nd|rd|th)) ){1,3}`;
const BEFORE_ADDRESS = /(?:\b(?:at|to|from)|address(?: is|:)|住所[:は]?) ?$/i;

function isStreet({ before, after, groups: { name = '', maybe, locality } }: Found): boolean {
  if (maybe === undefined || locality !== undefined) return true;
  if (isPublic(Public.Tool, name + maybe) || /(?:\(c\)|©|copyright) $/i.test(before) || /^ [a-z]{3,}s\b/.test(after))
    return false;
  return BEFORE_ADDRESS.test(before) || /^, [A-Z]/.test(after) || !name.trim().split(' ').every(isEverydayWord);
}

const STREET_ENDING = anyOf(String.raw`
  [Ss]tra(?:ße|sse) [Ss]tr\. [Ww]eg [Pp]latz [Aa]llee [Gg]asse damm ufer straat laan gracht plein kade gatan vägen gade vej veien katu
`);
const STREET_OPENING = anyOf(String.raw`
  [Rr]ue [Aa]venue [Bb]oulevard [Qq]uai [Cc]hemin [Aa]llée Place Via Viale Corso Piazza Calle Carrer Avenida Paseo Plaza Rua ul\.
`);
const OPENED_STREET = `${STREET_OPENING} (?:${LINKING_WORD} ){0,2}(?:[dl]')?${PLACE}`;

function streetRule(street: string, accept?: Rule['accept']): Rule {
  const pattern = new RegExp(String.raw`(?<![\wÀ-ž.-])${street}(?![A-Za-z\d])${LOCALITY}?`, 'g');
  return { reason: 'street-address', type: 'id', pattern, needs: new RegExp(street), accept };
}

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
  streetRule(
    String.raw`\d{1,3}(?:-\d{1,4}){1,2},? (?:${PLACE_WORD},? ){1,3}[A-Z][a-z]{1,20}[- ](?:ku|shi|cho|machi|gun|City)`,
  ),
  streetRule(`(?:${UNIT},? )?${HOUSE},? (?<name>${STREET_NAME})(?:${STREET}|(?<maybe>${MAYBE_STREET}))`, isStreet),
  streetRule(
    `${HOUSE},? ${OPENED_STREET}`,
    ({ value, groups }) => groups.locality !== undefined || /^\S+ [a-z]/.test(value),
  ),
  // A name and then a number could be anything, so the postcode must follow.
  streetRule(
    `(?:${OPENED_STREET},?|${PLACE_WORD} ?${STREET_ENDING}) ${HOUSE}`,
    ({ groups }) => groups.locality !== undefined,
  ),
];
