import { MONEY_LABEL } from '../labels.js';
import type { Found, Rule } from '../rule.js';

const NUMBER = String.raw`\d{1,15}(?:,\d{3}){0,5}(?:\.\d{1,6})?`;
const START = String.raw`(?<![\d,]\d|[\d.]|[A-Za-z_])`;
const SCALE = '(?:[千百]?[万億兆]|[千百])';
/** Such as 1億2,000万. */
const SCALED = `${NUMBER}(?: ?${SCALE}(?:${NUMBER}(?=[万億千百円]))?){0,3}`;
const RANGE = `(?:${SCALED} ?[〜~-] ?)?${SCALED}`;
const IN_KANJI =
  '(?<![〇一二三四五六七八九十百千万億])[一二三四五六七八九十百千壱弐参][〇一二三四五六七八九十百千万億壱弐参拾萬]{0,15}';
const LATIN_SCALE = '(?:[kKmMB]| (?:million|billion))?';
const CURRENCY_CODE = '(?:JPY|USD|EUR|GBP|CNY)';
const CURRENCY = `(?:円(?![滑形周柱盤]|グラフ)|米?ドル|ユーロ|(?:yen|dollars?|${CURRENCY_CODE})(?![A-Za-z]))`;

/** After 万 or a plain number, any of these words shows that something other than money is counted. */
const UNIT = /^ ?(?![程以前弱強超未予税規見])[一-鿿ァ-ヶA-Za-z%/:.-]/;
/** A kanji that goes on in hiragana other than a particle is a verb, and counts nothing: 15万払った. */
const VERB = /^[一-鿿](?![のをがはにでともへや]|から|まで|より|ほど|ずつ|[くぐ]らい|あ|なら|だ|し[かたて]|す)[ぁ-ゖ]/;
const COUNT_LABEL =
  /(?:[一-鿿ァ-ヶー]数|(?<![一-鿿])[件行]|人口|レコード|ユーザー?|会員|アクセス|リクエスト|トークン|PV|[MD]AU|[RQ]PS)[^。、,]{0,8}$/;

function countsNothingElse({ after }: Found): boolean {
  return !UNIT.test(after) || VERB.test(after) || /^\/(?:人?[月日年時]|h|mo|day)|^\.(?!\w)/.test(after);
}

function rule(pattern: string, accept?: Rule['accept'], flags = 'g'): Rule {
  return { reason: 'amount', type: 'amount', pattern: new RegExp(pattern, flags), accept };
}

export const AMOUNT_RULES: readonly Rule[] = [
  rule(`(?:${START}${RANGE}${LATIN_SCALE}|${IN_KANJI}) ?${CURRENCY}`, ({ value }) => value !== '一円'),
  // $1 is an argument of a script or a query.
  rule(
    String.raw`(?<![\w:¥])(?:[¥€£] ?|(?:US)?\$(?!\d(?![\dkKM]|[.,]\d|/))|${CURRENCY_CODE} ?)${RANGE}${LATIN_SCALE}(?![A-Za-z\d¥])`,
  ),
  // People leave 円 out after 万.
  rule(`${START}${RANGE}(?<=[万億])`, (found) => countsNothingElse(found) && !COUNT_LABEL.test(found.before)),
  rule(
    String.raw`${MONEY_LABEL}(?:\([^()\n]{1,12}\))?[ \t:=@"'*|はがを約]{0,6}(?<![\w.])(?<hide>${NUMBER}[kKM]?)(?!\d)`,
    (found) => found.value.length > 2 && countsNothingElse(found),
    'dgi',
  ),
];
