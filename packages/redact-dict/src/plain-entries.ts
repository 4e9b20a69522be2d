// The YAML parser takes most of a second over 10,000 entries, and nearly all of them are written in one of a few plain ways.
// Those are read with a pattern. The parser still reads all else, and says where each run of them stands.
import type { DictionaryEntry } from './entry.js';

/** The `ruleId` of the entry that stands for a run is this, and then the run's number. */
const STAND_IN = '\0';

const UNUSUAL = String.raw`\0-\x1f\x7f-\xa0\u2028\u2029\ufeff`;
const LETTER = String.raw`A-Za-z\u3041-\u3096\u30a1-\u30f6\u4e00-\u9fff`;
const WORD = String.raw`[^${UNUSUAL} !-%'*,:-@[-^\x60{-~]+`;
/** Text in quotes with no escape, or words that cannot be a number, a boolean or null. */
const SCALAR = [
  String.raw`"[^"\\${UNUSUAL}]+"`,
  String.raw`'[^'${UNUSUAL}]+'`,
  String.raw`(?=[${LETTER}])(?!(?:[Nn]ull|NULL|[Tt]rue|TRUE|[Ff]alse|FALSE)\b)${WORD}(?: +${WORD})*`,
].join('|');
const FLOW_LIST = String.raw`\[ *(?:(?:${SCALAR})(?: *, +(?:${SCALAR}))* *)?\]`;
/** The end of a line, and the empty lines and comments after it. */
const LINE_END = String.raw`(?: +#[^${UNUSUAL}]*| *)\r?\n(?: *(?:#[^${UNUSUAL}]*)?\r?\n)*`;
const KEY = '(rule_id|name|aliases|replace_with):';

/** Three or four fields, each with a group for its key and one for its value. The first group is the dash's indent. */
function itemPattern(open: string, value: string, between: string, close: string): RegExp {
  const field = `${KEY}(${value})`;
  const fields = `${field}${between}${field}${between}${field}(?:${between}${field})?`;
  // Only the next dash shows that nothing more belongs to the item, so the last of a list is left to the parser.
  return new RegExp(String.raw`(?<![^\n])( *)- ${open}${fields}${close}${LINE_END}(?=\1- )`, 'y');
}

const INLINE = ` +(?:${SCALAR}|${FLOW_LIST})`;
const blockList = (indent: string): string => String.raw`(?:\r?\n\1${indent}- (?:${SCALAR}))+`;
const ITEMS = [
  itemPattern('', `${INLINE}|${blockList('  ')}|${blockList('    ')}`, String.raw`${LINE_END}\1  `, ''),
  itemPattern(String.raw`\{ *`, INLINE, ', +', String.raw` *\}`),
];
const SCALARS = new RegExp(SCALAR, 'g');
/** The schema takes any such text as a name. */
const SURELY_NAME = new RegExp(`^(?=.*[0-9${LETTER}]).{1,100}$`);

const NO_ALIASES: readonly string[] = Object.freeze([]);

type PlainEntry = { -readonly [Key in keyof DictionaryEntry]: DictionaryEntry[Key] };

function unquoted(scalar: string): string {
  return scalar[0] === '"' || scalar[0] === "'" ? scalar.slice(1, -1) : scalar;
}

/** Undefined when the fields are not just those of an entry. Its type is not known yet. */
function entryOf(item: RegExpExecArray): PlainEntry | undefined {
  let ruleId, name, marker, aliases;
  let fields = 0;
  for (let group = 2; item[group] !== undefined; group += 2, fields++) {
    const key = item[group];
    const value = item[group + 1]!.trimStart();
    const isList = value[0] === '[' || value[0] === '-';
    if (isList !== (key === 'aliases')) return undefined;
    if (isList) aliases = value.match(SCALARS)?.map(unquoted) ?? [];
    else if (key === 'name') name = unquoted(value);
    else if (key === 'rule_id') ruleId = unquoted(value);
    else marker = unquoted(value);
  }
  if (ruleId === undefined || name === undefined || marker === undefined || fields > (aliases ? 4 : 3))
    return undefined;
  if (!SURELY_NAME.test(name) || aliases?.some((alias) => !SURELY_NAME.test(alias))) return undefined;
  return { ruleId, type: 'client', name, aliases: aliases ?? NO_ALIASES, marker };
}

/** The plain entries in a row from an offset, and where they end. */
function runAt(yaml: string, start: number): { entries: PlainEntry[]; end: number } {
  const entries = [];
  for (let end = start; ;) {
    let item = null;
    for (let style = 0; item === null && style < ITEMS.length; style++) {
      ITEMS[style]!.lastIndex = end;
      item = ITEMS[style]!.exec(yaml);
    }
    const entry = item === null ? undefined : entryOf(item);
    if (entry === undefined) return { entries, end };
    entries.push(entry);
    end += item![0].length;
  }
}

/**
 * What `parse` gives for a dictionary file, which it is asked only for a short copy of. It may be undefined, or throw, even
 * for a sound file, and then the whole must be parsed.
 */
export function parseShortened(
  yaml: string,
  parse: (yaml: string) => DictionaryEntry[],
): DictionaryEntry[] | undefined {
  const runs: PlainEntry[][] = [];
  const dashes = /^( *)- /gm;
  let [short, done] = ['', 0];
  for (let dash = dashes.exec(yaml); dash !== null; dash = dashes.exec(yaml)) {
    const { entries, end } = runAt(yaml, dash.index);
    if (entries.length === 0) continue;
    const ruleId = JSON.stringify(STAND_IN + (runs.push(entries) - 1));
    short += `${yaml.slice(done, dash.index)}${dash[1]}- { rule_id: ${ruleId}, name: x, replace_with: x }\n`;
    done = dashes.lastIndex = end;
  }
  const all: DictionaryEntry[] = [];
  const ids = new Set<string>();
  let placed = 0;
  for (const parsed of parse(short + yaml.slice(done))) {
    const run = parsed.ruleId.startsWith(STAND_IN) ? runs[Number(parsed.ruleId.slice(1))] : undefined;
    if (run !== undefined) placed++;
    for (const entry of run ?? [parsed]) {
      (entry as PlainEntry).type = parsed.type;
      ids.add(entry.ruleId);
      all.push(entry);
    }
  }
  // A run that stands for no entry was inside something else, such as a text of several lines.
  return placed === runs.length && ids.size === all.length ? all : undefined;
}
