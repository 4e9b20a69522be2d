// Passwords that no `label: value` announces.
import { anyOf, KEY_LABEL, PASSWORD_LABEL } from '@sumikeshi/text';
import { JAPANESE, type Found, type Rule } from '../rule.js';
import { isStandIn, looksLikePassword } from './secret-values.js';

const ARGUMENT = String.raw`["']?(?<hide>(?:(?<=")[^"\n]{1,512}|(?<=')[^'\n]{1,512}|[!#-&(-_a-~]{1,512}))`;
/** Any arguments before the one that matters. */
const THEN = String.raw`\x20(?:[\x20-~]{0,200}?\x20)?`;
/** What comes straight before a password on a command line or in SQL. */
const COMMAND = anyOf(String.raw`
  (?:mysql(?:dump|admin)?|mariadb|7za?|(?:un)?rar)${THEN}-p
  (?:mongo(?:sh|dump|restore)?|(?:docker|az|oc)\x20login)${THEN}-p\x20
  (?:(?:un)?zip|sqlcmd|bcp|mosquitto_[ps]ub)${THEN}-P\x20
  sshpass\x20-p\x20? redis-cli${THEN}-a\x20 ldap[a-z]{3,6}${THEN}-w\x20
  htpasswd\x20-(?=[a-zA-Z]{0,3}b)(?:[a-zA-Z]{0,3}n[a-zA-Z]{0,3}|[a-zA-Z]{1,4}\x20[!-~]{1,200})\x20[\w.@-]{1,64}\x20
  (?:store|key)pass\x20 pass(?:in|out)?\x20pass: sqlplus\x20\w{1,64}/ (?:IDENTIFIED\x20BY|identified\x20by)\x20
`);

/** These also have everyday senses: a path, a primary key. Only a value that could be nothing else counts after them. */
const LOOSE_LABEL = anyOf(String.raw`
  (?<![ァ-ヶー])パス(?![ァ-ヶー]) (?<![ァ-ヶー主]|外部)キー(?![ァ-ヶー]) 鍵 解凍 (?<![\w-])key(?![\w-]) Wi-?Fi
`);
const LOGIN_LABEL = anyOf(
  '認証(?:情報)? ログイン(?:情報)? アカウント(?:情報)? 接続情報 login auth credentials? account',
);
/** The name of the next attribute or argument is none. */
const TOKEN = String.raw`(?<![\w/@.-]|[!-~][:=])(?!\w{0,16}value=)(?<hide>[\w!#$%*+@^-](?:(?!&\w+=)[\w!#$%&*+@^=?.-]){4,126}[\w!#$%+@^=])(?![\w/:(]|\.\w|(?<==)["'])`;
/** A few words of the same sentence. A link's target is no part of it. */
const FEW_WORDS = String.raw`(?:[^\n。!-~]|[ ,:"'\x60()*=>]|\](?!\()|(?:is|was|to|the|now)(?= )){0,16}`;

/** In a pasted chat, one line asks and the next answers. */
const ASKS = String.raw`[^\n。]{0,20}(?:\?|教えて[^\n]{0,10}|ください|ですか|っけ)[ \r]{0,2}\n{1,2}`;
const ANSWERER = String.raw`[ >]{0,3}(?:\[?\d\d?:\d\d\]? )?(?:[^\n:]{1,16}: ?)?[\x60「]?`;

/** What a note says about a password, in Japanese. */
const EXPLANATION =
  /\d ?(?:文字|桁|回|日|月|年|分|秒|時|種|世代|件|つ|人|[かヶカ]月)|参照|以上|必須|(?:です|ます|ない|する|して|さい)$/;

function isJapanesePassword({ value, before }: Found): boolean {
  if (!JAPANESE.test(value) || isStandIn(value, { quoted: true })) return false;
  if (EXPLANATION.test(value)) return false;
  return /[A-Z]=["']?$/.test(before) || /^[ぁ-ゖー]{5,}$|[\d#!@$%&*]$/.test(value);
}

export const LAYOUT_RULES: readonly Rule[] = [
  {
    reason: 'command-password',
    type: 'secret',
    pattern: new RegExp(String.raw`\b${COMMAND}${ARGUMENT}`, 'dg'),
    accept: ({ value }) => !isStandIn(value, { quoted: true }),
  },
  {
    reason: 'login-pair',
    type: 'secret',
    pattern: new RegExp(
      String.raw`${LOGIN_LABEL}${FEW_WORDS}(?<hide>[\w.@+-]{1,64}\x60?(?: ?\/ ?|:)\x60?(?<secret>[!#-&*+\-.0-9=?-Z^_a-z~]{6,128}))(?![\w/])`,
      'dgi',
    ),
    accept: ({ groups }) => looksLikePassword(groups.secret!),
  },
  {
    reason: 'nearby-secret',
    type: 'secret',
    pattern: new RegExp(`(?:${PASSWORD_LABEL}|${KEY_LABEL}|${LOOSE_LABEL})${FEW_WORDS}${TOKEN}`, 'dgi'),
    accept: ({ value }) => looksLikePassword(value),
  },
  {
    // A whole clause may come between, if the value then stands alone after a colon.
    reason: 'nearby-secret',
    type: 'secret',
    pattern: new RegExp(String.raw`${PASSWORD_LABEL}[^\n。:]{1,40}: ?\x60?${TOKEN}\x60? ?$`, 'dgim'),
    accept: ({ value }) => looksLikePassword(value),
  },
  {
    reason: 'answered-secret',
    type: 'secret',
    pattern: new RegExp(
      String.raw`${PASSWORD_LABEL}${ASKS}${ANSWERER}(?<hide>[!#-&*+\-.0-9=?-Z^_a-z~]{4,64})(?<![.])(?![!-~]*\w)`,
      'dgi',
    ),
    accept: ({ value, after }) => looksLikePassword(value) || (/^\d+$/.test(value) && /^ ?(?:$|で|だ|に)/.test(after)),
  },
  {
    reason: 'assigned-secret',
    type: 'secret',
    pattern: new RegExp(
      String.raw`${PASSWORD_LABEL}["'*]{0,2} ?[:=] ?["'\x60]?(?<hide>[^\s"'\x60、。,;()|]{4,64})`,
      'dgi',
    ),
    accept: isJapanesePassword,
  },
];
