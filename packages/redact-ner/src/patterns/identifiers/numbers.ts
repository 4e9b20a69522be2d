import { isEverydayWord } from '../../vocabulary/vocabulary.js';
import { DASHES } from '../contacts/phones.js';
import { isScrambled } from '../credentials/secret-values.js';
import { AFTER_LABEL, BIC_LABEL, FOREIGN_ID_LABEL, ID_LABEL } from '../labels.js';
import type { Found, Rule } from '../rule.js';
import { isStandardName } from './tickets.js';

const ALONE_BEFORE = String.raw`(?<![A-Za-z\d]|\d[.,${DASHES}])`;
const ALONE_AFTER = String.raw`(?![A-Za-z\d]|[.,${DASHES}]\d)`;
const GAP = `[ ${DASHES}]`;
const VALUE = String.raw`(?<![A-Za-z\d])(?<hide>[A-Za-z\d]{1,64}(?:[_${DASHES}][A-Za-z\d]{1,64}| \d{3,6}(?![\d:/-])){0,7})`;
/** As in "the VAT number of the Dutch entity is". */
const WHOSE = String.raw`(?: (?:for|of)(?: [\w'.-]{1,20}){1,4}?(?= is |:))?`;
/** Each country groups its numbers in its own way: `GB 987 6543 21`, `CHE-123.456.789`, `51 824 753 556`. */
const FOREIGN_VALUE = String.raw`(?<![A-Za-z\d])(?<hide>(?:[A-Z]{2,3}[ ${DASHES}])?[A-Z]{0,6}\d[A-Z\d]{0,33}(?:[ ./${DASHES}][A-Z]{0,4}\d[A-Z\d]{0,15}){0,8})`;

const DATE = String.raw`(?:(?:大正|昭和|平成|令和|[SHR])[\d元]{1,2}|(?:19|20)\d\d)[年/.-]\d\d?[月/.-]\d\d?日?`;

const FEWEST_DIGITS = 2;
const SHORTEST_ID = 6;
const SHORTEST_IBAN = 15;
const MOMENT = /^(?:19|20)\d\d-?(?:0[1-9]|1[0-2])-?[0-3]\d(?:[-_T]?[0-2]\d[0-5]\d(?:[0-5]\d)?)?$/;
const COUNTED = /^ ?(?:[円件人名桁個回行万億]|文字|バイト|ミリ秒|秒|bytes?\b|ms\b)/;
const SUM = /^(?:[A-Z]{3} )?(?:\d+\.\d\d?|\d{3,4}000)$/i;
const PERIOD = /^(?:[A-Z]{2,3} ?)?(?:(?:19|20)\d\d\D(?:(?:19|20)?\d\d|\d\d?\D\d\d?)|\d\d?\D\d\d?\D20\d\d)$/i;
const HASH_WORD = /(?:md5(?:sum)?|hash|checksum|digest|commit|etag|ハッシュ値?|チェックサム)(?: is| ?[:=は])?[ -]$/i;
/** A line of a few words, which is no sentence that leads up to a value. */
const TITLE = /^[#> ]*[^\sa-z][^:=.。]{0,60}(?<!\b(?:is|was|in|at|to|of|as|from)|[はがをでに]) $/;
/** What manuals fill a number with. */
const SAMPLE = /^(?:123456789012|(\d)\1+|(?:(\d)\2{3})+)$/;

function digitsOf(value: string): string {
  return value.replace(/\D/g, '');
}

function isLabelledId({ value, after }: Found): boolean {
  if (value.length < SHORTEST_ID || digitsOf(value).length < FEWEST_DIGITS) return false;
  return !COUNTED.test(after) && !/^(?:19|20)\d\d-\d\d-\d\d$/.test(value) && !isStandardName(value);
}

/** A tax's name also stands before a sum, a day or a span of years. */
function isForeignId({ value, after }: Found): boolean {
  return digitsOf(value).length >= SHORTEST_ID && !COUNTED.test(after) && !SUM.test(value) && !PERIOD.test(value);
}

/** The first four characters go last, and each letter counts as a number from 10 up. */
function passesMod97(iban: string): boolean {
  const values = [...iban.slice(4), ...iban.slice(0, 4)].map((character) => parseInt(character, 36));
  return values.reduce((rest, value) => (rest * (value > 9 ? 100 : 10) + value) % 97, 0) === 1;
}

/** Nothing else is written as a country and so many groups of digits, so there a mistyped one counts too. */
function isIban({ value }: Found): boolean {
  const compact = value.replace(/\W/g, '');
  const isGrouped = /(?:\W\d{4}){3}/.test(value) && !/^.{4}(?:\W(?:19|20)\d\d){3}/.test(value);
  return compact.length >= SHORTEST_IBAN && !/^[\dA-F]{32}$/.test(compact) && (isGrouped || passesMod97(compact));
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

/** Notion names an exported page `Title id.md`. Without the ending, it must read as a title or have a UUID's version. */
function isExportedPage({ value, before, after }: Found): boolean {
  if (/^(?:_all)?\.(?:md|csv)\b/.test(after)) return true;
  if (HASH_WORD.test(before)) return false;
  if (/^(?:\/|\.html\b)/.test(after)) return true;
  return /^(?:$|[)\]#?])/.test(after) && (TITLE.test(before) || /^.{12}[48].{3}[89ab]/.test(value));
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
    reason: 'labelled-id',
    type: 'id',
    pattern: new RegExp(FOREIGN_ID_LABEL + WHOSE + AFTER_LABEL + FOREIGN_VALUE, 'dgi'),
    accept: isForeignId,
  },
  {
    // A bank's code may have no digit, so only its capitals tell it from a word about the Swift language.
    reason: 'labelled-id',
    type: 'id',
    pattern: new RegExp(
      String.raw`${BIC_LABEL}${WHOSE}${AFTER_LABEL}(?<hide>[A-Z]{6}[A-Z\d]{2}(?:[A-Z\d]{3})?)(?!\w)`,
      'dgi',
    ),
    accept: ({ value }) => value === value.toUpperCase() && !isEverydayWord(value),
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
  // Only the bank's group may be all letters, so that a word in capitals after the number is not taken for its end.
  rule(
    'iban',
    String.raw`[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|${GAP}[A-Z\d]{4}(?:${GAP}(?=[A-Z]{0,3}\d)[A-Z\d]{4}){1,6}(?:${GAP}(?=[A-Z]{0,2}\d)[A-Z\d]{1,3})?)`,
    isIban,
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
  rule('channel-id', String.raw`(?<!@)[CDGSTUW]0(?=\d*[A-Z])[A-Z\d]{7,10}`),
  {
    // Slack's markup says that this is an id, whatever its shape. A person's is a handle.
    reason: 'channel-id',
    type: 'id',
    pattern: /(?:<#|!subteam\^)(?<hide>[CDGS][A-Z\d]{6,14})(?=[|>])/dg,
  },
  {
    // The name after the bar is the workspace's own, unless any workspace could have it.
    reason: 'channel-name',
    type: 'id',
    pattern: /<(?:[#@]|!subteam\^)[A-Z][A-Z\d]{6,14}\|(?<hide>[^@<>|\n][^<>|\n]{0,79})>/dg,
    accept: ({ value, before }) => /<@\w+\|$/.test(before) || !value.split(/[ _-]/).every(isEverydayWord),
  },
  rule('analytics-id', String.raw`(?:(?:G|GTM)-(?=[A-Z]*\d)[A-Z\d]{6,12}|UA-\d{4,10}-\d{1,3})`),
  rule('cloud-resource', '(?:i|vpc|subnet|sg|vol|snap|ami|eni|igw|rtb|nat|fs)-[0-9a-f]{8}(?:[0-9a-f]{9})?'),
  {
    reason: 'document-id',
    type: 'id',
    pattern:
      /(?:notion|confluence|figma|drive|miro|ドライブ|スプレッドシート|スプシ)[^\n!-~]{0,8}[:\x60"' ]{0,3}(?<hide>[\w-]{16,64})(?![\w/-])/dgi,
    accept: ({ value }) => digitsOf(value).length > FEWEST_DIGITS && !MOMENT.test(value),
  },
  {
    reason: 'document-id',
    type: 'id',
    pattern: /(?:[ -]|%20)(?<=\S(?:[ -]|%20))(?<hide>[\da-f]{32})(?![A-Za-z\d])/dg,
    accept: isExportedPage,
  },
];
