import { anyOf } from '@sumikeshi/text';
import { isCommonWord } from '../../vocabulary/vocabulary.js';
import { AT_WORD } from './at-words.js';
import { FILE_NAME, type Found, type Rule } from '../rule.js';

const NAME = String.raw`\w+(?:[.-]\w+){0,6}`;
const PROFILE_SITE = anyOf(String.raw`
  (?:twitter|x|instagram|facebook|qiita|note|speakerdeck)\.com/@? zenn\.dev/ linkedin\.com/in/ bsky\.app/profile/
  (?:medium|youtube|tiktok|threads)\.(?:com|net)/@
`);
const SITE_PAGE = /^(?:i|home|search|share|sharer|intent|hashtag|explore|tags|topics|api|about|help|login|p|users?)$/;

const HONORIFIC = /^ ?(?:さん|さま|様(?![々子式])|くん|君|ちゃん|氏(?!名))/;
/** A price, a time or a scale, as in `@1200`, `@10am` and `@2x`. */
const QUANTITY = /^(?:[\d._-]+[a-z]{0,3}|_+)$/i;
/** An npm scope or a path, an attribute or an assignment, or arguments that are plainly code. */
const CODE_FOLLOWS = /^(?:\/[\w*{<.]|(?::[\w-]+)? ?(?:\|\||[+-])?=(?!>)|\((?:$|[)'"{[]|\w+ ?=|\w+\.\w|\w+::))/;

function isMadeOfCommonWords(name: string): boolean {
  return name.split(/[._-]+|(?<=[a-z])(?=[A-Z])/).every((word) => word === '' || isCommonWord(word));
}

/** An unlisted word must both be ordinary and be written as code is, since `@taro` is in the dictionary too. */
function isUnlistedCode(name: string, { before, after }: Found): boolean {
  const isQuoted = before.endsWith('`');
  const isDocTag = /(?:^ +\*|\/\*\*) $|\{$/.test(before);
  const isCalled = /^\([ -~]*\)\s*$/.test(after) && before.trim() === '';
  const isCamelCase = /^[A-Za-z][a-z]+(?:[A-Z][a-z]+)+$/.test(name);
  const isAnnotationWord = /^[A-Z][a-z]{3,}(?:able|ed|tion|ing|less)$/.test(name);
  return (isQuoted || isDocTag || isCalled || isCamelCase || isAnnotationWord) && isMadeOfCommonWords(name);
}

function isHandle(found: Found): boolean {
  const name = found.value.slice(1);
  if (HONORIFIC.test(found.after)) return true;
  if (QUANTITY.test(name) || FILE_NAME.test(name) || CODE_FOLLOWS.test(found.after)) return false;
  const isListed = AT_WORD.test(name) || AT_WORD.test(name.split('.', 1)[0]!);
  return !isListed && !isUnlistedCode(name, found);
}

export const HANDLE_RULES: readonly Rule[] = [
  {
    reason: 'handle',
    type: 'handle',
    // After a letter or a closing brace, an @ joins a package to its version or a login to its host.
    pattern: new RegExp(String.raw`@(?<![\w@}]@|:\/\/[!-.0-~]{1,80}@)${NAME}`, 'g'),
    accept: isHandle,
  },
  {
    reason: 'profile-url',
    type: 'handle',
    pattern: new RegExp(String.raw`(?<![\w-])${PROFILE_SITE}(?<hide>${NAME})`, 'dg'),
    accept: ({ value }) => !SITE_PAGE.test(value),
  },
];
