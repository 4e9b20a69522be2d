import { anyOf } from '@sumikeshi/text';
import type { Found, Rule } from '../rule.js';

const STANDARDS = `
  ISO IEC IEEE JIS ANSI ECMA RFC BCP STD PEP PSR JSR JEP KEP SP FIPS NIST PCI SOC WCAG ITU EN CVE CWE CAPEC GHSA JVN JVNDB
  ASVS MASVS MASTG MSTG UTF UCS CP GB EUC LATIN WINDOWS SHA SHA[1-3] MD AES DES RSA ECDSA HMAC CRC RC TLS SSL HTTP OAUTH
  PKCS BASE EAN UPC GS1 GTIN ITF CODE RS USB IPV ES GPL LGPL AGPL APACHE BSD MPL EPL CC BY SA GPT BERT COVID SARS UTC GMT
  ORA SQLSTATE ERR ERROR X86 ARM WIN JDK RAID
`;
/** What documents number within themselves: criteria, requirements, decisions, steps. */
const NUMBERED_PARTS = `
  AC ADR DEC DR REQ FR NFR BR SR UC US TC TS UT IT ST SC QA FAQ STEP PHASE LEVEL TIER TOP RULE RISK GOAL KR OKR OPTION
  CASE FIG NO PART SPEC TASK TODO TEST PLAN SEV PR MR ISSUE EPIC STORY SPRINT WEEK DAY FY NOTE ITEM TYPE GROUP
`;
const NO_TRACKER = new RegExp(`^${anyOf(STANDARDS + NUMBERED_PARTS)}$`);
const STANDARD_NAME = new RegExp(String.raw`^${anyOf(STANDARDS)}-?\d[\d.-]*[A-Z]?$`, 'i');

/** Such as `ISO27001` or `SHA-256`. */
export function isStandardName(text: string): boolean {
  return STANDARD_NAME.test(text);
}

/** A tracker counts from 1 and pads nothing, so `SC-001` is a document's own numbering. So, mostly, is `SM-2`. */
function isTicket({ groups }: Found): boolean {
  const { key = '', number = '' } = groups;
  return !NO_TRACKER.test(key) && key.length + number.length > 3;
}

export const TICKET_RULE: Rule = {
  reason: 'ticket',
  type: 'id',
  pattern:
    /(?<![A-Za-z\d]|[A-Z\d][-_])(?<key>[A-Z][A-Z\d]{1,9}(?:_[A-Z\d]{1,12}){0,2})-(?<number>[1-9]\d{0,5})(?![A-Za-z\d]|[.-]\d)/g,
  accept: isTicket,
};
