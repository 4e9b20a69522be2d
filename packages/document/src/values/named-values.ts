// `name: DB_PASSWORD` beside `value: …` is written alike in YAML, JSON, XML, Terraform, source code and on a command
// line, and a note often has only a piece of one. So the pairs are read without any one language's parser.
import type { Range } from '@sumikeshi/text';
import { NAME_KEY, VALUE_KEY, type LabelledValue } from './value.js';

const KEY = `(?:(?<name>${NAME_KEY})|${VALUE_KEY})`;
const SIGN = String.raw`(?:\\?["']?[ \t]{0,24}(?:=>|[:=])[ \t]{0,24}|(?<=<\w{1,24})>|(?<=--[\w-]{1,24}) )`;
const QUOTED = String.raw`\\?(?<quote>["'\x60])(?<quoted>(?:(?!\\?\k<quote>)(?:\\.|[^\n\\])){0,4096})\\?\k<quote>`;
const BARE = String.raw`(?<bare>(?:(?!,\w{1,24}=|<\/)[^\s"']){1,4096}(?<![,;}]))`;
const VARIABLE = String.raw`\bvariable "(?<variable>[\w-]{1,64})" ?\{`;
/** Where one setting ends and the next starts. */
const BETWEEN = String.raw`[{}]|\/>|\n[ \t>]{0,40}(?:- |\r?\n|\x60{3})`;
const PART = new RegExp(
  String.raw`(?<![\w.])${KEY}${SIGN}(?:${QUOTED}|${BARE})|${VARIABLE}|(?<between>${BETWEEN})`,
  'dgi',
);
const HAS_VALUE = new RegExp(VALUE_KEY.replace('[a-z]{0,16}_?', '') + SIGN, 'i');
const FURTHEST_APART = 300;
/** A form's field has a type, an id and a name. */
const MOST_NAMES = 3;

export function* namedValuesIn(text: string): Generator<LabelledValue> {
  if (!HAS_VALUE.test(text)) return;
  let held: { names: string[]; value?: Range } = { names: [] };
  let done = 0;
  for (const { groups, indices, index, 0: part } of text.matchAll(PART)) {
    const { between, variable, name, quoted, bare } = groups!;
    if ((between ?? variable) !== undefined || index - done > FURTHEST_APART)
      held = { names: variable ? [variable] : [] };
    done = index + part.length;
    const [start, end] = indices!.groups!['quoted'] ?? indices!.groups!['bare'] ?? [];
    if (start === undefined || end === undefined) continue;
    if (name === undefined) held.value = { start, end };
    else held.names = [...held.names.slice(1 - MOST_NAMES), (quoted ?? bare)!];
    if (held.names.length === 0 || held.value === undefined) continue;
    const isQuoted = /["'`>]/.test(text.charAt(held.value.start - 1));
    for (const label of held.names) yield { ...held.value, label, ...(isQuoted && { isLiteral: true }) };
    held = { names: [] };
  }
}
