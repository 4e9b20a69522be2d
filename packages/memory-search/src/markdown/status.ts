import type { FrontMatter } from './front-matter.js';

const GONE =
  '(?:superseded|superceded|deprecated|obsoleted?|replaced|retired|withdrawn)\\b|廃止|撤回|失効|非推奨|(?:置き?換え?|差し?替え?)済';
const NOT_YET = '(?!予定|検討|候補|しない|せず)';
/** `Supersedes 0002` and 「0002 を置き換え」 are said by the record that stands. */
const STATUS = new RegExp(
  `^\\P{L}*(?:${GONE}|置き?換え?)${NOT_YET}|(?:→|->)\\P{L}*(?:${GONE})|(?:super[sc]eded|replaced)[ -]by|(?:に|で|により|によって) ?(?:置き?換え?|廃止)(?:済み?|られ|され|[^ぁ-ゖ予]|$)`,
  'iu',
);
const LABEL = '(?:status|ステータス|状態)';
/** After the label on its line, in the next cell of a table, or under it as a heading. */
const STATUS_LINE = new RegExp(
  `^(?:[-*>| \\t]{0,8}${LABEL}[* ]{0,3}[:：|]|#{1,6}[ \\u3000]${LABEL}[:：]?\\s{1,8})(.{0,200})`,
  'im',
);
const SUCCESSOR_LINE = /^[-*> \t]{0,8}super[sc]eded[ -]by\b[*: ]{0,8}\[?(?:adr|\d)/im;
const MARKED_TITLE = new RegExp(`[(（[【](?:${GONE})(?:済み?|み| by [^)\\]]{1,40})?[)）\\]】]|^~~.*~~$`, 'i');
/** A record gives its status near its top. Further down, the word is likelier to be about something else. */
const TOP = 600;

/** Whether a section is a decision record that no longer stands. */
export function isSuperseded(title: string, text: string): boolean {
  const top = text.slice(0, TOP);
  const status = STATUS_LINE.exec(top)?.[1]?.replace(/~~.*?~~/g, '') ?? '';
  return STATUS.test(status) || SUCCESSOR_LINE.test(top) || MARKED_TITLE.test(title.slice(0, TOP));
}

/** Whether a note's front matter says so of all of it. */
export function saysSuperseded(field: FrontMatter['field']): boolean {
  const successor = field('superseded_by') ?? field('superseded-by') ?? '';
  return STATUS.test(field('status')?.slice(0, TOP) ?? '') || !/^(?:null|none|false|n\/a|[-~[\]]*)$/i.test(successor);
}
