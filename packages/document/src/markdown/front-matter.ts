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

export function splitFrontMatter(note: string): FrontMatter {
  const fenced = FENCED.exec(note);
  const { source = '', fields } = fenced === null ? {} : parseLeniently(fenced[1]!);
  // A heading and a few labelled lines between two rules are valid YAML too, and must not be lost.
  const isText = !isMap(fields) || (/^[\s#]/.test(source) && !USUAL_KEYS.some((key) => fields.has(key)));
  if (fenced === null || isText) return { body: note, field: () => undefined };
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
