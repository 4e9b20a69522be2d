import { anyOf } from '@sumikeshi/text';
import { isEverydayWord } from '../../vocabulary/vocabulary.js';
import { identifierParts } from '../../words/scripts.js';
import { isStandardName } from '../identifiers/tickets.js';
import { FILE_NAME } from '../rule.js';

const PLACEHOLDER = new RegExp(
  anyOf(String.raw`
    ^[x*._#?•●○-]+$ x{4} \*{3} \.{3} ^<.*>\W?$ ^\[[A-Z_\x20]+\]$
    ^(?:your|my|some|dummy|sample|example|placeholder|fake|replace|insert)(?:[-_\x20]|$) (?:[-_\x20]|goes)here$
    ^(?:change[-_]?(?:me|it)|todo|tbd|redacted|hidden|masked|n/a|foo|bar|hoge)$
    ^(?:your|my|new|old)?(?:pass(?:word|wd)?|pwd|secret|token|api[-_]?key|パスワード|トークン)$
  `),
  'i',
);

/** A variable, a template, a path, or a pointer into a secret store. It is one even between quotes. */
const REFERENCE = new RegExp(
  anyOf(String.raw`
    \$[{(] \{\{ [#%]\{ ^\$(?:[A-Z_][A-Z0-9_]*|[a-z][A-Za-z_]*|env:\w+)$ ^%\w+%$ ^\{[\w.]*\}$ ^<%
    ^(?:~|\.{1,2})/ ^/[a-z.]+(?:/[\w.-]+)*/?$ ^(?:https?|op|vault|file):// ^arn: ^--[a-z] ^[A-Z]+(?:_[A-Z0-9]+)+$
  `),
);

/** What a note says about a password rather than the password: its type, its state or how it is hashed. */
const DESCRIPTION = new RegExp(
  `^${anyOf(String.raw`
    str string text number int integer bool boolean bytes any unknown object char varchar secretstr
    null nil none undefined true false yes no required optional empty unset missing invalid expired same default
    await new async function lambda this self include omit same-origin read write inherit bearer basic
    bcrypt scrypt argon2\w* pbkdf2[\w-]* (?:hmac-?)?sha-?\d+ md5 aes[\w-]* rsa[\w-]* [ehr]s\d{3} base64\w* utf-?8
    jwt oauth[\d.]* uuid\w* 1password bitwarden lastpass keepass\w* keychain vault \.env[\w.]* auth0 hashed encrypted
  `)}$`,
  'i',
);

/** Only where it is not quoted: a call, an index, a generic type, a property or a name in camel or snake case. */
const CODE = new RegExp(
  anyOf(String.raw`
    ^[A-Za-z_$@](?:[\w$?:>-]*\.[\w$.?]*|[A-Za-z_$:>-]*)(?:\(|\[(?!Entity|REDACTED_|[A-Z][a-z]+_)|<[A-Za-z]) ^[({] ^\[(?![A-Z]) ^!(?:Ref|Sub|GetAtt)$
    ^[A-Za-z_$]{2,}(?:(?:\??\.|->|::)[A-Za-z_$]{2,})+!?$ \.env\.\w+!?$
    ^[a-z][A-Za-z]*(?:Pass(?:word|wd)?|Pwd?|Secret|Token|Key|Hash|Value|Input)$
    ^(?:[a-z]*_)*(?:pass(?:word|wd)?|pwd?|secret|token|key|hash|value|input)$
  `),
);

/** Whether a value given for a credential only stands for one, points to one or describes one. */
export function isStandIn(value: string, { quoted }: { readonly quoted: boolean }): boolean {
  return PLACEHOLDER.test(value) || REFERENCE.test(value) || DESCRIPTION.test(value) || (!quoted && CODE.test(value));
}

const CASE_CHANGES_OF_NO_WORD = 4;

/** Whether a value could not be a word or a plain number. */
export function looksRandom(value: string): boolean {
  const hasLetter = /[A-Za-z]/.test(value);
  const caseChanges = value.match(/[a-z][A-Z]/g)?.length ?? 0;
  return hasLetter && (/[\d!@#$%^&*+=]/.test(value) || caseChanges >= CASE_CHANGES_OF_NO_WORD);
}

/** A size, a time or a version. */
const MEASURE = /^v?\d[\d.,-]*(?:[a-z]{1,5})?$/i;
/** The numbers that the names of algorithms and encodings hold. */
const TECHNICAL_NUMBER = /^(?:\d|16|32|64|128|256|384|512|1024|2048|4096|25519)$/;

/** `k8s` and `s3v4` change between letters and digits, but not this often. */
export function isScrambled(value: string): boolean {
  return /\d[a-z]+\d+[a-z]+\d|[a-z]\d+[a-z]+\d+[a-z]/i.test(value);
}

function isTechnicalTerm(value: string): boolean {
  if (/[^\w.-]/.test(value) || isScrambled(value)) return false;
  const isTerm = (part: string): boolean => part.length <= 2 || TECHNICAL_NUMBER.test(part) || isEverydayWord(part);
  const isPlain = (piece: string): boolean =>
    (/[a-z]/i.test(piece) && isEverydayWord(piece)) ||
    identifierParts(piece).every((part) => (/^\d/.test(part) ? TECHNICAL_NUMBER.test(part) : isTerm(part)));
  return isStandardName(value) || value.split(/[_.-]/).every(isPlain);
}

/** Whether a value is a password by its look alone: `Winter2026`, but not `AES-256-GCM` or `user_id2`. */
export function looksLikePassword(value: string): boolean {
  if (!looksRandom(value) || isStandIn(value, { quoted: false })) return false;
  return !MEASURE.test(value) && !FILE_NAME.test(value) && !/^@|@.+\./.test(value) && !isTechnicalTerm(value);
}
