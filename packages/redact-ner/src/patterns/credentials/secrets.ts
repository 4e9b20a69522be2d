import { KEY_LABEL, PASSWORD_LABEL } from '@sumikeshi/text';
import { JAPANESE, type Found, type Rule } from '../rule.js';
import { isStandIn, looksRandom } from './secret-values.js';

/** Most names that end in `_key` hold no secret, so their values must look like one. */
const VAGUE_LABEL = '(?<=[a-z]_)key';
const STAGE = String.raw`(?:_(?:prod|production|stg|staging|dev|test|\d))?`;
const LABEL = `(?:(?<password>${PASSWORD_LABEL})|${KEY_LABEL}|(?<vague>${VAGUE_LABEL}))${STAGE}`;

const SIGN = String.raw`(?:\([^()\n]{1,12}\))?[\\"'\x60*\]】]{0,3}[ \t]{0,24}(?<sign>:=|=>|=(?!=)|:(?!:)|は、?|を|→|is(?= ):?|\||(?<=<\w{1,40})>)\*{0,2}[ \t]{0,24}`;
const QUOTED = String.raw`(?<=["'\x60「])(?:(?<=")(?:[^"\\\n]|\\[^"\n]){1,4096}(?=\\?")|(?<=')[^'\n]{1,4096}(?=')|(?<=\x60)[^\x60\n]{1,4096}(?=\x60)|(?<=「)[^「」\n]{1,200}(?=」))`;
/** Printable ASCII, up to a quote, a closing tag or the next `name=` of a query or a connection string. */
const BARE = String.raw`(?:(?![;,&]\w{1,40}[=:]|<\/|\\n|\)\]|\]\()[!#-&(-_a-{}~]){1,4096}(?<![,;.()}\\])`;
const VALUE = String.raw`(?<quote>\\?["'\x60「])?(?<hide>${QUOTED}|${BARE})`;

const SHORTEST_PASSWORD = 4;
const SHORTEST_KEY = 6;
/** From this length, a key need not look random. */
const LONG_KEY = 16;
const EMPTY_OR_QUOTED_ARGUMENTS = /^\((?:[)"'`]|$)/;
const PROSE_SIGN = /^(?:[はを→|]|is)/;
const AFTER_FLAG = /(?:^| )--[a-z-]+ ["']?$/;
const COUNTER = /^ ?(?:文字|桁|回|件|年|秒|bits?|char)/;
const MESSAGE_WORD = /pass|required|must|enter|invalid/i;

/** `pass` is also what tests do, so it means a password only at the end of a longer name. */
function isPasswordLabel({ groups, before }: Found): boolean {
  return groups.password !== undefined && !/(?<![\w-])pass\W*$/i.test(before);
}

function isSecretInProse(found: Found): boolean {
  const { value, after, groups } = found;
  if (!isPasswordLabel(found)) return looksRandom(value) && value.length >= LONG_KEY;
  if (/^\d+$/.test(value)) return groups.sign !== undefined && !COUNTER.test(after);
  return looksRandom(value) || (groups.quote !== undefined && /^は/.test(groups.sign ?? ''));
}

function isSecretInSetting(found: Found): boolean {
  const { value, before, after, groups } = found;
  const quoted = groups.quote !== undefined;
  const isPassword = isPasswordLabel(found);
  // Beside the label in a translation file or a form, the value is a message.
  if (JAPANESE.test(value)) return isPassword && groups.quote === '「';
  if (value.includes(' ')) return isPassword && !MESSAGE_WORD.test(value);
  if (groups.vague !== undefined) return looksRandom(value) && value.length >= LONG_KEY && !/[:/]/.test(value);
  if (looksRandom(value)) return true;
  if (/^\d+$/.test(value)) return isPassword ? !COUNTER.test(after) : value.length >= LONG_KEY;

  // What is left is made of words, so it takes the syntax around it to show that it is a value.
  const isEnvironmentLine = /[A-Z]=["']?$/.test(before);
  if (!isPassword) return isEnvironmentLine || (value.length >= LONG_KEY && (quoted || /^[a-z]+$/.test(value)));
  return quoted || before.endsWith('=') || (groups.sign !== '=' && !/^(?: ?[A-Za-z|]|[,;)])/.test(after));
}

function isLabelledSecret(found: Found): boolean {
  const { value, before, after, groups } = found;
  const quoted = groups.quote !== undefined;
  if (value.length < (groups.password === undefined ? SHORTEST_KEY : SHORTEST_PASSWORD)) return false;
  if (isStandIn(value, { quoted }) || (!quoted && EMPTY_OR_QUOTED_ARGUMENTS.test(after))) return false;
  const isSetting = groups.sign === undefined ? AFTER_FLAG.test(before) : !PROSE_SIGN.test(groups.sign);
  return isSetting ? isSecretInSetting(found) : groups.vague === undefined && isSecretInProse(found);
}

function hasRealPassword({ groups }: Found): boolean {
  return !isStandIn(groups.secret!, { quoted: true });
}

export const SECRET_RULES: readonly Rule[] = [
  {
    reason: 'assigned-secret',
    type: 'secret',
    pattern: new RegExp(`${LABEL}(?:${SIGN}| (?!-))${VALUE}`, 'dgi'),
    accept: isLabelledSecret,
  },
  {
    reason: 'login-pair',
    type: 'secret',
    pattern:
      /(?:id|user(?:name)?|ユーザー?名?) ?\/ ?(?:pw|pass(?:word)?|パスワード|パス)\*{0,2} ?[:=は] ?(?<hide>[!-.0-~]{1,128} ?\/ ?(?<secret>[!-'*-~]{4,128}))/dgi,
    accept: hasRealPassword,
  },
  {
    reason: 'cookie-header',
    type: 'secret',
    pattern: /cookie: ?[\w.-]{1,64}=(?<hide>[\w.%+/=-]{16,4096})/dgi,
    accept: ({ value }) => looksRandom(value),
  },
  {
    reason: 'authorization-header',
    type: 'secret',
    pattern:
      /(?:bearer|authorization["']?[:=] ?["']?(?:basic|token|bot)?) {0,4}(?<![a-z])(?<hide>[\w.~+/-]{8}[\w.~+/-]*={0,2})/dgi,
    accept: ({ value }) => looksRandom(value) && !isStandIn(value, { quoted: false }),
  },
  {
    reason: 'url-password',
    type: 'secret',
    // A password may hold an @, so it runs to the last one before the path.
    pattern: /:\/\/(?<hide>[\w.%+@-]{0,128}:(?<secret>[!#-&(-.0-~]{1,512}))@(?=[\w[$<{])/dg,
    accept: hasRealPassword,
  },
  {
    reason: 'command-password',
    type: 'secret',
    pattern: /\bcurl [ -~]{0,200}?(?:-u|--user) ["']?(?<hide>[\w.@+-]{1,128}:(?<secret>[!#-&(-_a-~]{1,512}))/dg,
    accept: hasRealPassword,
  },
];
