import { isMap, isNode, isScalar, parseDocument, type Document } from 'yaml';

/** A note, less the YAML between `---` lines at its top. */
export interface FrontMatter {
  readonly body: string;
  /** A field as text. A list comes as it is written, which is enough to search it. */
  field(key: string): string | undefined;
}

/** Anything longer is the note's own text between two rules, and would be slow to parse. */
const FENCED = /^---[ \t]*\n([^]{0,65536}?)(?<=\n)(?:---|\.\.\.)[ \t]*(?=\n|$)/;
const USUAL_KEYS = ['title', 'name', 'description', 'tags', 'aliases', 'date', 'status'];
const UNQUOTED_VALUE = /^([\w-]+:)[ \t]+([^"'|>\s].*)/gm;
const WORDS = String.raw`[\w\u3041-\u9fff][\w\u3041-\u9fff ./-]{0,200}`;
/** A key, and then nothing, words, a quotation with no escape in it, or a list of words. */
const PLAIN_LINE = new RegExp(
  String.raw`^([A-Za-z][\w-]{0,63}):(?: +(?:([\w\u3041-\u9fff](?:[^:#\x00-\x1f]|:(?=[^\s:#]))*)|"([^"\\\x00-\x1f]*)"|'([^'\x00-\x1f]*)'|(\[(?:${WORDS}(?:, ?${WORDS})*)?\])))?$`,
);

/** Notes are not configuration, so faulty YAML is no error. `title: [WIP] 方針: 認証` means the rest of its line. */
function parseLeniently(written: string): { source: string; fields: unknown } {
  const parse = (source: string): Document => parseDocument(source, { schema: 'failsafe', uniqueKeys: false });
  const { errors, contents } = parse(written);
  if (errors.length === 0) return { source: written, fields: contents };
  const source = written.replace(UNQUOTED_VALUE, (_, key: string, value: string) => `${key} ${JSON.stringify(value)}`);
  return { source, fields: parse(source).contents };
}

/** What stands between the `---` lines, unparsed. */
export function frontMatterAsWritten(note: string): string | undefined {
  return FENCED.exec(note)?.[1];
}

/** The fields of front matter that has only plain lines, as most has. The parser is slow to load and to run. */
function plainFields(written: string): Map<string, string> | undefined {
  const lines = written
    .split('\n')
    .slice(0, -1)
    .map((line) => PLAIN_LINE.exec(line));
  if (lines.length === 0 || lines.includes(null)) return undefined;
  // Of two with one key, the first counts.
  return new Map(lines.reverse().map((line) => [line![1]!, line![2] ?? line![3] ?? line![4] ?? line![5] ?? '']));
}

export function splitFrontMatter(note: string): FrontMatter {
  const fenced = FENCED.exec(note);
  const plain = fenced === null ? undefined : plainFields(fenced[1]!);
  return plain
    ? { body: note.slice(fenced![0].length), field: (key) => plain.get(key)?.trim() || undefined }
    : parseFrontMatter(note);
}

/** What `splitFrontMatter` gives, always by way of the parser. */
export function parseFrontMatter(note: string): FrontMatter {
  const fenced = FENCED.exec(note);
  if (fenced === null) return { body: note, field: () => undefined };
  const { source, fields } = parseLeniently(fenced[1]!);
  // A heading and a few labelled lines between two rules are valid YAML too, and must not be lost.
  const isText = !isMap(fields) || (/^[\s#]/.test(source) && !USUAL_KEYS.some((key) => fields.has(key)));
  if (isText) return { body: note, field: () => undefined };
  return {
    body: note.slice(fenced[0].length),
    field(key) {
      const node: unknown = fields.get(key, true);
      if (!isNode(node) || !node.range) return undefined;
      const text = isScalar(node) ? String(node.value ?? '') : source.slice(node.range[0], node.range[1]);
      return text.replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space)).trim() || undefined;
    },
  };
}
