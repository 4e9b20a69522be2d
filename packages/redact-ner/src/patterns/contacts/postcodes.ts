import { DASHES } from './phones.js';
import { POSTCODE_LABEL } from '../labels.js';
import type { Rule } from '../rule.js';

const CODE = String.raw`\d{3} ?[${DASHES}]? ?\d{4}(?!\d)`;
const PREFECTURE = '(?:東京都|北海道|京都府|大阪府|[一-鿿]{2,3}県)';

/** Seven digits alone could be anything, so a postal code needs its sign, its label or its address. */
export const POSTCODE_RULES: readonly Rule[] = [
  { reason: 'postcode', type: 'postcode', pattern: new RegExp(`〒[ :]{0,3}${CODE}`, 'g') },
  {
    reason: 'labelled-postcode',
    type: 'postcode',
    pattern: new RegExp(String.raw`${POSTCODE_LABEL}[ \t:=*"'|はが]{0,6}(?<hide>${CODE})`, 'dg'),
  },
  {
    reason: 'postcode-before-address',
    type: 'postcode',
    pattern: new RegExp(String.raw`(?<![\w${DASHES}])\d{3}[${DASHES}]\d{4}(?=\s{0,3}${PREFECTURE})`, 'g'),
  },
];
