import { anyOf } from '@sumikeshi/text';
import { isEverydayWord } from '../../vocabulary/vocabulary.js';
import { DASHES } from './phones.js';
import { AFTER_LABEL, POSTCODE_LABEL } from '../labels.js';
import type { Rule } from '../rule.js';

const CODE = String.raw`\d{3} ?[${DASHES}]? ?\d{4}(?!\d)`;
const PREFECTURE = '(?:東京都|北海道|京都府|大阪府|[一-鿿]{2,3}県)';

const BRITISH = String.raw`[A-PR-UWYZ][A-Z]?\d[A-Z\d]? ?\d[A-Z]{2}`;
const CANADIAN = String.raw`[A-Z]\d[A-Z] ?\d[A-Z]\d`;
const IRISH = String.raw`[A-Z]\d[\dW] ?[A-Z][A-Z\d]{3}`;
const ZIP = String.raw`\d{5}(?:-\d{3,4})?`;
/** The Dutch, Swedish, Polish and Portuguese shapes, and plain digits with or without a country's letter. */
const CONTINENTAL = String.raw`\d{4} ?[A-Z]{2}(?![A-Za-z])|\d{3} \d\d|\d\d-\d{3}|\d{4}-\d{3}|(?:[A-Z]{1,2}-)?\d{4,6}`;
/** Another country's postcode. Most of these shapes mean nothing without a label or an address. */
export const FOREIGN_POSTCODE = String.raw`(?:${BRITISH}|${CANADIAN}|${IRISH}|${ZIP}|${CONTINENTAL})(?![A-Za-z\d]|[.,-]\d)`;

const STATE = anyOf(`
  AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA RI
  SC SD TN TX UT VT VA WA WV WI WY
`);
/** `M1 8GB`, `S3 2FA`, `T3 2XL` and `H1 5PM` have the shape of a British postcode, which never ends in some letters. */
const TECHNICAL_ENDING = /(?:[GT]B|FA|XL|[CIKMOV][A-Z]|[A-Z][CIKMOV])$/;

/** Digits alone could be anything, so such a postal code needs its sign, its label or its address. */
export const POSTCODE_RULES: readonly Rule[] = [
  { reason: 'postcode', type: 'postcode', pattern: new RegExp(`〒[ :]{0,3}${CODE}`, 'g') },
  {
    reason: 'labelled-postcode',
    type: 'postcode',
    pattern: new RegExp(`${POSTCODE_LABEL}${AFTER_LABEL}(?<hide>${CODE}|${FOREIGN_POSTCODE})`, 'dgi'),
    // To zip is also a verb.
    accept: ({ before, after }) => !/zip $/i.test(before) || !/^ ?(?:[a-z]{3,}s\b|[KMG]B|[件個])/.test(after),
  },
  {
    reason: 'postcode-before-address',
    type: 'postcode',
    pattern: new RegExp(String.raw`(?<![\w${DASHES}])\d{3}[${DASHES}]\d{4}(?=\s{0,3}${PREFECTURE})`, 'g'),
  },
  {
    reason: 'postcode',
    type: 'postcode',
    pattern: new RegExp(String.raw`(?<![\w-])(?=\w{2,4} \d)(?:${BRITISH}|${CANADIAN})(?![\w-])`, 'g'),
    accept: ({ value }) => value.includes(' ') && !TECHNICAL_ENDING.test(value),
  },
  {
    reason: 'postcode-after-state',
    type: 'postcode',
    pattern: new RegExp(
      String.raw`\b(?<town>[A-Z][a-z]{1,20})(?<comma>,)? (?<state>${STATE}),? (?<hide>${ZIP})(?![\w-])`,
      'dg',
    ),
    // Some states are words too, as in "Order ID 48213".
    accept: ({ groups: { town = '', comma, state = '' } }) =>
      (comma !== undefined && !/ID|IN|OK|OR/.test(state)) ||
      (!isEverydayWord(town) && (comma !== undefined || state !== 'ID')),
  },
];
