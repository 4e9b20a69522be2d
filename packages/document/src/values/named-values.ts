// `name: DB_PASSWORD` beside `value: …` is written alike in YAML, JSON, XML, Terraform, source code and on a command
// line, and a note often has only a piece of one. So the pairs are read without any one language's parser.
import type { Range } from '@sumikeshi/text';
import { NAME_KEY, VALUE_KEY, type LabelledValue } from './value.js';

const KEY = `(?:(?<name>${NAME_KEY})|${VALUE_KEY})`;
const SIGN = String.raw`(?:\\?["']?[ \t]{0,24}(?:=>|[:=])[ \t]{0,24}|(?<=<\w{1,24})>|(?<=--[\w-]{1,24}) )`;
const QUOTED = String.raw`\\?(?<quote>["'\x60])(?<quoted>(?:(?!\\?\k<quote>)(?:\\.|[^\n\\])){0,4096})\\?\k<quote>`;
const BARE = String.raw`(?<bare>(?:(?!,\w{1,24}=|<\/)[^\s"']){1,4096}(?<![,;}]))`;
/** Where one setting ends and the next starts. */
const BETWEEN = String.raw`[{}]|\/>|\n[ \t>]{0,40}(?:- |\r?\n|\x60{3})`;
const PART = new RegExp(String.raw`(?<![\w.])${KEY}${SIGN}(?:${QUOTED}|${BARE})|(?<between>${BETWEEN})`, 'dgi');
const HAS_VALUE = new RegExp(VALUE_KEY.replace('[a-z]{0,16}_?', '') + SIGN, 'i');
const FURTHEST_APART = 300;

export function* namedValuesIn(text: string): Generator<LabelledValue> {
  if (!HAS_VALUE.test(text)) return;
  let held: { name?: Range; value?: Range } = {};
  let done = 0;
  for (const { groups, indices, index, 0: part } of text.matchAll(PART)) {
    if (groups!['between'] !== undefined || index - done > FURTHEST_APART) held = {};
    done = index + part.length;
    const [start, end] = indices!.groups!['quoted'] ?? indices!.groups!['bare'] ?? [];
    if (start === undefined || end === undefined) continue;
    held[groups!['name'] === undefined ? 'value' : 'name'] = { start, end };
    if (held.name === undefined || held.value === undefined) continue;
    const isQuoted = /["'`>]/.test(text.charAt(held.value.start - 1));
    yield { ...held.value, label: text.slice(held.name.start, held.name.end), ...(isQuoted && { isLiteral: true }) };
    held = {};
  }
}
