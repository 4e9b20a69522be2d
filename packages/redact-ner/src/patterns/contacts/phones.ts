import { PHONE_LABEL } from '../labels.js';
import type { Found, Rule } from '../rule.js';

/** For a character class. Japanese keyboards give a long vowel mark or a minus sign where a hyphen is meant. */
export const DASHES = String.raw`\-‐-―−ー─`;
const GAP = `(?: ?[${DASHES}] ?|[ .・])`;
/** Not the tail or the head of a longer number. */
const NUMBER_START = String.raw`(?<!\d|\d[${DASHES}])`;
const NUMBER_END = String.raw`(?!\d|[${DASHES}.]\d)`;
const NEXT_DIGIT = String.raw`(?:[${DASHES} .()]{0,3}\d)`;
/** Where a country's length is known, a date or a time after the number is not taken for more of it. */
const JAPAN = `81[${DASHES} .()]{0,3}(?:0[) ]{0,2})?(?:[25-9]0|[1-9])${NEXT_DIGIT}{8}`;

const JAPANESE_DIGITS = /^(?:0[25-9]0\d{8}|0[1-9]\d{8})$/;
const DATE = /(?<!\d)(?:19|20)\d\d([-./ ])(?:0?[1-9]|1[0-2])\1[0-3]?\d(?!\d)/;
const IP_ADDRESS = /^\+?(?:\d{1,3}\.){3}\d{1,3}$/;
const DECIMAL = /^\+?\d+\.\d+$/;
const ENDS_IN_PHONE_LABEL = new RegExp(String.raw`(?:${PHONE_LABEL}|\b[TFM])[-_.=]?$`, 'i');
const ENDS_IN_ID_LABEL =
  /(?:\bid|_id|\bno\.?|コード|(?:注文|伝票|管理|会員|口座|受付|請求|社員)番号)["']? ?[:=はが]? ?["']?$/i;
/** With no separators to go by, a shorter run after a plus is more likely a sum or a line of a diff. */
const SHORTEST_BARE_INTERNATIONAL = '+15555550100'.length;

/** A number joined to letters is part of an id, a hash or a file name, unless the letters say "TEL". */
function standsAlone({ before, after }: Found): boolean {
  if (ENDS_IN_PHONE_LABEL.test(before)) return true;
  return (
    !/[A-Za-z][-_.]?$|[_#]$/.test(before) &&
    !/^[-_]?(?!fax|tel|ext|x\d)[a-z]/i.test(after) &&
    !ENDS_IN_ID_LABEL.test(before)
  );
}

/** Its groups already mark it as a phone number, so only a prefix such as ORD- or a label says otherwise. */
function isNoId({ before }: Found): boolean {
  return ENDS_IN_PHONE_LABEL.test(before) || !(/[A-Za-z][-_]$/.test(before) || ENDS_IN_ID_LABEL.test(before));
}

function isOtherNumber(value: string): boolean {
  return DATE.test(value) || IP_ADDRESS.test(value) || DECIMAL.test(value);
}

export const PHONE_RULES: readonly Rule[] = [
  {
    reason: 'japanese-phone',
    type: 'phone',
    pattern: new RegExp(
      NUMBER_START +
        String.raw`(?:\(0\d{1,4}\)${GAP}?\d{1,4}${GAP}?|0\d{1,4}(?: ?\(\d{1,4}\) ?|${GAP}\d{1,4}${GAP}))\d{3,4}` +
        NUMBER_END,
      'g',
    ),
    accept: (found) => JAPANESE_DIGITS.test(found.value.replace(/\D/g, '')) && isNoId(found),
  },
  {
    // Without separators, only the prefixes of mobile, IP and free-call numbers tell a phone number from an id.
    reason: 'japanese-phone',
    type: 'phone',
    pattern: new RegExp(
      String.raw`${NUMBER_START}(?:0[5-9]0${GAP}?\d{4}${GAP}?\d{4}|0(?:120|570)${GAP}?\d{6}|0[36][${DASHES}]\d{8})${NUMBER_END}`,
      'g',
    ),
    accept: (found) => !/\d\.$/.test(found.before) && standsAlone(found),
  },
  {
    reason: 'international-phone',
    type: 'phone',
    pattern: new RegExp(String.raw`\(?\+(?:${JAPAN}|1${NEXT_DIGIT}{10}|[1-9]${NEXT_DIGIT}{8,14})(?!\d)`, 'g'),
    accept: (found) =>
      !isOtherNumber(found.value) &&
      !/\d$/.test(found.before) &&
      standsAlone(found) &&
      found.value.length >= SHORTEST_BARE_INTERNATIONAL &&
      // A row of small numbers, as in "+10 20 30 40 50", has no group of three.
      (/\d{3}/.test(found.value) || /^\+\d\d \d /.test(found.value)),
  },
  {
    reason: 'north-american-phone',
    type: 'phone',
    pattern: new RegExp(
      String.raw`${NUMBER_START}(?:1-)?(?:\([2-9]\d\d\) ?|[2-9]\d\d[-.])[2-9]\d\d[-.]\d{4}${NUMBER_END}`,
      'g',
    ),
    accept: standsAlone,
  },
  {
    reason: 'labelled-phone',
    type: 'phone',
    pattern: new RegExp(
      String.raw`${PHONE_LABEL}[ \t:=."'*)|はが]{0,6}(?<hide>(?:\((?=\d{1,5}\)))?\d(?:[${DASHES} .()]{0,2}\d){7,14})(?!\d)`,
      'dgi',
    ),
    accept: ({ value }) => !isOtherNumber(value) && /\d{3}/.test(value),
  },
];
