import { DASHES } from '../contacts/phones.js';
import { isScrambled } from '../credentials/secret-values.js';
import { ID_LABEL } from '../labels.js';
import type { Found, Rule } from '../rule.js';
import { isStandardName } from './tickets.js';

const ALONE_BEFORE = String.raw`(?<![A-Za-z\d]|\d[.,${DASHES}])`;
const ALONE_AFTER = String.raw`(?![A-Za-z\d]|[.,${DASHES}]\d)`;
const GAP = `[ ${DASHES}]`;
const AFTER_LABEL = String.raw`(?:\([^()\n]{1,12}\)|[ \t:=#"'\x60*|はがを、「【】\]()]|is ){0,8}`;
const VALUE = String.raw`(?<![A-Za-z\d])(?<hide>[A-Za-z\d]{1,64}(?:[_${DASHES}][A-Za-z\d]{1,64}| \d{3,6}(?![\d:/-])){0,7})`;

const DATE = String.raw`(?:(?:大正|昭和|平成|令和|[SHR])[\d元]{1,2}|(?:19|20)\d\d)[年/.-]\d\d?[月/.-]\d\d?日?`;

const FEWEST_DIGITS = 2;
const SHORTEST_ID = 6;
const MOMENT = /^(?:19|20)\d\d-?(?:0[1-9]|1[0-2])-?[0-3]\d(?:[-_T]?[0-2]\d[0-5]\d(?:[0-5]\d)?)?$/;
const COUNTED = /^ ?(?:[円件人名桁個回行万億]|文字|バイト|ミリ秒|秒|bytes?\b|ms\b)/;
/** What manuals fill a number with. */
const SAMPLE = /^(?:123456789012|(\d)\1+|(?:(\d)\2{3})+)$/;

function digitsOf(value: string): string {
  return value.replace(/\D/g, '');
}

function isLabelledId({ value, after }: Found): boolean {
  if (value.length < SHORTEST_ID || digitsOf(value).length < FEWEST_DIGITS) return false;
  return !COUNTED.test(after) && !/^(?:19|20)\d\d-\d\d-\d\d$/.test(value) && !isStandardName(value);
}

function isPlainNumber({ value, after }: Found): boolean {
  return !MOMENT.test(value) && !COUNTED.test(after) && !SAMPLE.test(digitsOf(value));
}

function passesLuhn(digits: string): boolean {
  const doubled = [...digits].reverse().map((digit, at) => Number(digit) * (1 + (at % 2)));
  return doubled.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** The first digit of a Japanese corporate number checks the other twelve. */
function isCorporateNumber(digits: string): boolean {
  const sum = [...digits.slice(1)].reduce((total, digit, at) => total + Number(digit) * (2 - (at % 2)), 0);
  return Number(digits[0]) === 9 - (sum % 9);
}

function rule(reason: string, shape: string, accept?: Rule['accept']): Rule {
  return { reason, type: 'id', pattern: new RegExp(`${ALONE_BEFORE}${shape}${ALONE_AFTER}`, 'g'), accept };
}

export const NUMBER_RULES: readonly Rule[] = [
  // The label is trusted over a check digit: a number that was mistyped still points to its owner.
  {
    reason: 'labelled-id',
    type: 'id',
    pattern: new RegExp(ID_LABEL + AFTER_LABEL + VALUE, 'dgi'),
    accept: isLabelledId,
  },
  {
    // A random-looking id tells a reader nothing, so it is hidden whatever it identifies.
    reason: 'labelled-id',
    type: 'id',
    pattern: new RegExp(
      String.raw`(?:(?<![A-Za-z])ID|_id|[a-z]Id)${AFTER_LABEL}(?<![\w-])(?<hide>[A-Za-z\d]{8,64}|[\w-]{32,64})(?![\w(-]|\.\w)`,
      'dg',
    ),
    accept: ({ value }) => isScrambled(value) && !/^[\da-f-]+$/.test(value),
  },
  {
    reason: 'birth-date',
    type: 'id',
    pattern: new RegExp(
      String.raw`(?<=(?:生年月日|誕生日|[Bb]irth(?:day| ?date)|DOB)[ :=は"']{1,4})${DATE}|(?<![\d/-])${DATE}(?= ?生(?:まれ|(?![一-鿿ぁ-ゖ])))`,
      'g',
    ),
  },
  rule(
    'cloud-project',
    String.raw`(?<!-)[a-z][a-z\d]{1,20}(?:-[a-z][a-z\d]{0,20}){1,4}-[2-4]\d{5}(?!-)`,
    ({ value }) => !/-20[0-3]\d(?:0[1-9]|1[0-2])$|-2\d(?:0[1-9]|1[0-2])[0-3]\d$/.test(value),
  ),
  rule('invoice-number', String.raw`T-?\d(?:${GAP}?\d{4}){3}`),
  // An AWS account and a personal number both have twelve digits.
  rule('account-number', String.raw`(?<!\d )\d{4}(${GAP}?)\d{4}\1\d{4}(?! \d)`, (found) => {
    return isPlainNumber(found) && !/^(?:(?:19|20)\d\d\D?){3}$/.test(found.value);
  }),
  // A time in milliseconds and a Japanese bar code have thirteen digits too, and one in nine passes the check.
  rule('corporate-number', String.raw`(?!1[4-9]|4[59]|97[89])\d{13}`, ({ value }) => isCorporateNumber(value)),
  rule('card-number', String.raw`[2-6]\d{3}(${GAP}?)(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{4,5})`, (found) => {
    return isPlainNumber(found) && passesLuhn(digitsOf(found.value));
  }),
  // A quantity never has this many groups of digits, so it must be an id.
  rule('grouped-number', String.raw`\d{2,6}(?:-\d{3,6}){4,7}`, isPlainNumber),
  {
    reason: 'postal-account',
    type: 'id',
    pattern: /記号(?:・?番号)?[ :]{0,2}(?<hide>\d{5}(?:-\d)?(?:-|[ 、/]{0,2}番号[ :]{0,2})\d{5,8})(?!\d)/dg,
  },
  {
    reason: 'chat-account',
    type: 'id',
    pattern: /\[(?:To:|(?:rp|返信|qt\]\[qtmeta) aid=|picon(?:name)?:)(?<hide>\d{4,12})/dg,
  },
  rule('billing-account', '[0-9A-F]{6}-[0-9A-F]{6}-[0-9A-F]{6}'),
  rule('channel-id', String.raw`(?<!@)[CDGTUW]0(?=\d*[A-Z])[A-Z\d]{7,10}`),
  rule('analytics-id', String.raw`(?:(?:G|GTM)-(?=[A-Z]*\d)[A-Z\d]{6,12}|UA-\d{4,10}-\d{1,3})`),
  rule('cloud-resource', '(?:i|vpc|subnet|sg|vol|snap|ami|eni|igw|rtb|nat|fs)-[0-9a-f]{8}(?:[0-9a-f]{9})?'),
  {
    reason: 'document-id',
    type: 'id',
    pattern:
      /(?:notion|confluence|figma|drive|miro|ドライブ|スプレッドシート|スプシ)[^\n!-~]{0,8}[:\x60"' ]{0,3}(?<hide>[\w-]{16,64})(?![\w/-])/dgi,
    accept: ({ value }) => digitsOf(value).length > FEWEST_DIGITS && !MOMENT.test(value),
  },
];
