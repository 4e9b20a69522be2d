import { anyOf, type Found, type Rule } from './rule.js';
import { isStandIn, looksRandom } from './secret-values.js';

const PASSWORD_LABEL = anyOf(String.raw`
  pass(?:word|wd|phrase|code) (?<![a-z])(?:pass|pwd?|pin) パスワード パスフレーズ パスコード 暗証番号 合言葉
`);
const KEY_LABEL = anyOf(String.raw`
  secret(?:[_-]?key[_-]?base)? token credentials? (?<=[?&])(?:key|sig|signature)
  (?:api|access|secret|private|account|auth|app|client|master|license|signing|encryption|subscription|role)[_\x20-]?key
  トークン シークレット(?:キー)? (?:API\x20?|アクセス|ライセンス)キー 秘密鍵
`);
const LABEL = `(?:(?<password>${PASSWORD_LABEL})|${KEY_LABEL})`;

const SIGN = String.raw`(?:\([^()\n]{1,12}\))?[\\"'\x60*\]】]{0,3}[ \t]{0,24}(?<sign>:=|=>|=(?!=)|:(?!:)|は、?|を|→|\||(?<=<\w{1,40})>)\*{0,2}[ \t]{0,24}`;
const FLAG = String.raw`(?<=--[a-z-]{2,40}) (?!-)`;
const QUOTED = String.raw`(?<=["'\x60「])(?:(?<=")(?:[^"\\\n]|\\[^"\n]){1,4096}(?=\\?")|(?<=')[^'\n]{1,4096}(?=')|(?<=\x60)[^\x60\n]{1,4096}(?=\x60)|(?<=「)[^「」\n]{1,200}(?=」))`;
/** Printable ASCII, up to a quote, a closing tag or the next `name=` of a query or a connection string. */
const BARE = String.raw`(?:(?![;,&]\w{1,40}[=:]|<\/|\\n)[!#-&(-_a-{}~]){1,4096}(?<![,;.()}\\])`;
const VALUE = String.raw`(?<quote>\\?["'\x60「])?(?<hide>${QUOTED}|${BARE})`;

const SHORTEST_PASSWORD = 4;
const SHORTEST_KEY = 6;
/** From this length, a key need not look random. */
const LONG_KEY = 16;
const JAPANESE = /[ぁ-ヿ一-鿿]/;
const EMPTY_OR_QUOTED_ARGUMENTS = /^\((?:[)"'`]|$)/;
const PROSE_SIGN = /^[はを→|]/;

function isAssignedSecret({ value, before, after, groups }: Found): boolean {
  const quoted = groups.quote !== undefined;
  const isPassword = groups.password !== undefined;
  if (value.length < (isPassword ? SHORTEST_PASSWORD : SHORTEST_KEY) || isStandIn(value, { quoted })) return false;
  if (!quoted && EMPTY_OR_QUOTED_ARGUMENTS.test(after)) return false;
  // Beside the label in a translation file or a form, the value is a message.
  if (JAPANESE.test(value) || (value.includes(' ') && /pass|token|key|secret|required|must|enter/i.test(value))) {
    return isPassword && groups.quote === '「' && /^[は:]/.test(groups.sign ?? '');
  }
  if (looksRandom(value)) return !value.includes(' ') || isPassword;
  if (/^\d+$/.test(value))
    return isPassword ? !/^ ?(?:文字|桁|回|件|年|秒|bits?|char)/.test(after) : value.length >= LONG_KEY;
  if (groups.sign === undefined || PROSE_SIGN.test(groups.sign))
    return isPassword && (quoted || groups.sign === undefined) && !/^ [a-z]/.test(after);

  // What is left is made of words, so it takes the syntax of a setting to show that it is a value.
  const isEnvironmentLine = /[A-Z]=["']?$/.test(before);
  if (!isPassword) return !value.includes(' ') && (isEnvironmentLine || (quoted && value.length >= LONG_KEY));
  return quoted || before.endsWith('=') || (groups.sign !== '=' && !/^(?: ?[A-Za-z|]|[,;)])/.test(after));
}

function hasRealPassword({ groups }: Found): boolean {
  return !isStandIn(groups.secret!, { quoted: true });
}

export const SECRET_RULES: readonly Rule[] = [
  {
    reason: 'assigned-secret',
    type: 'secret',
    pattern: new RegExp(`${LABEL}(?:${SIGN}|${FLAG})${VALUE}`, 'dgi'),
    accept: isAssignedSecret,
  },
  {
    reason: 'authorization-header',
    type: 'secret',
    pattern:
      /(?:bearer|authorization["']?[:=] ?["']?(?:basic|token|bot)?) {0,4}(?<![a-z])(?<hide>[\w.~+/-]{8,}={0,2})/dgi,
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
  {
    reason: 'command-password',
    type: 'secret',
    pattern: /\bmysql(?:dump|admin)? (?:[ -~]{0,200}? )?-p["']?(?<hide>(?<secret>[!#-&(-_a-~]{1,512}))/dg,
    accept: hasRealPassword,
  },
];
