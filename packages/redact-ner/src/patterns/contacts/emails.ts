import { anyOf } from '@sumikeshi/text';
import { FILE_NAME, JAPANESE_NAME_LETTERS, type Found, type Rule } from '../rule.js';

const LOCAL_LETTER = String.raw`[\w.%+\-À-ÖØ-öø-ž]`;
/** Markdown may put a backslash before an underscore. */
const LOCAL = String.raw`(?<!${LOCAL_LETTER})(?:[A-Za-z]{1,32}(?:\.[A-Za-z])?')?${LOCAL_LETTER}+(?:\\[_.+-]${LOCAL_LETTER}{0,64}){0,8}`;
const LABEL = String.raw`[A-Za-z0-9À-ÖØ-öø-ž][\w\-À-ÖØ-öø-ž]{0,62}`;
const DOMAIN = String.raw`(?:${LABEL}\.){1,8}(?:xn--[a-z0-9-]{2,59}|[A-Za-z]{2,24})`;
/** Where the `@` is disguised or missing a side, only a familiar ending shows that a domain is meant. */
const FAMILIAR_ENDING = anyOf('com net org jp io dev co ai app info biz me edu gov tech work cloud tokyo example test');
const FAMILIAR_END = String.raw`${FAMILIAR_ENDING}(?![A-Za-z0-9]|\(["')])`;

const bracketed = (word: string): string => String.raw` ?[[({<【] ?${word} ?[\])}>】] ?`;
const AT_WORD = '(?:at|atmark|at-mark|@|アット(?:マーク)?|あっと(?:まーく)?)';
const DISGUISED_AT = `(?:${bracketed(AT_WORD)}| ?(?:アット(?:マーク)?|あっと(?:まーく)?|[★☆●○◎◆◇■□▲△]) ?|_at_| @ ?|@ )`;
const DISGUISED_DOT = String.raw`(?:${bracketed(String.raw`(?:dot|\.|ドット)`)}| dot | ?(?:ドット|どっと) ?)`;
const ANY_DOT = String.raw`(?:\.|${DISGUISED_DOT})`;
const DISGUISED_LOCAL = `(?<!${LOCAL_LETTER})${LOCAL_LETTER}{1,64}(?:${DISGUISED_DOT}${LABEL}){0,2}`;

const VERSION_PIN = /@v?\d+\.[\dx](?![a-z])/;
const PUBLIC_GIT_HOST = /^git@(?:ssh\.)?(?:github\.com|gitlab\.com|bitbucket\.org|dev\.azure\.com|codeberg\.org)$/;
/** What follows is a password and a host, and the password has a rule of its own. */
const IN_URL_LOGIN = /:\/\/(?:[\w.%+-]*:[!-.0-~]*|\[REDACTED_\w+\])$/;

function isAddress({ value, before }: Found): boolean {
  return !(
    FILE_NAME.test(value) ||
    VERSION_PIN.test(value) ||
    PUBLIC_GIT_HOST.test(value) ||
    IN_URL_LOGIN.test(before)
  );
}

export const EMAIL_RULES: readonly Rule[] = [
  {
    reason: 'email',
    type: 'email',
    pattern: new RegExp(String.raw`${LOCAL}\\?@${DOMAIN}`, 'g'),
    needs: new RegExp(`@${DOMAIN}`),
    accept: isAddress,
  },
  {
    reason: 'disguised-email',
    type: 'email',
    pattern: new RegExp(
      `${DISGUISED_LOCAL}(?:(?:${DISGUISED_AT}|@(?=${LABEL}${DISGUISED_DOT})| at (?=${LABEL}${DISGUISED_DOT}))` +
        `(?:${LABEL}${ANY_DOT}){1,5}${FAMILIAR_END})`,
      'gi',
    ),
    needs: new RegExp(`${ANY_DOT}${FAMILIAR_END}`, 'i'),
    // In "mail us @example.com" the word before is no part of an address.
    accept: ({ value }) => !/ @\w/.test(value),
  },
  {
    reason: 'email-at-japanese-domain',
    type: 'email',
    pattern: new RegExp(String.raw`${LOCAL}@[${JAPANESE_NAME_LETTERS}ぁ-ゖ]{1,20}\.(?:co\.)?${FAMILIAR_END}`, 'g'),
    needs: /@[^ -~]/,
  },
  {
    // Half an address still names a company: "@example.co.jp のアドレス", or what follows a marker.
    reason: 'email-domain',
    type: 'email',
    pattern: new RegExp(String.raw`@(?<!${LOCAL_LETTER}@)(?:${LABEL}\.){1,5}${FAMILIAR_END}`, 'g'),
    accept: isAddress,
  },
  {
    reason: 'email-before-marker',
    type: 'email',
    pattern: new RegExp(String.raw`(?<hide>${LOCAL})@\[(?:Domain|Client|Project|Entity)[_\]]`, 'dg'),
    needs: /@\[/,
    accept: isAddress,
  },
];
