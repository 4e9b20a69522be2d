import type { FrontMatter } from '@sumikeshi/document';
import { STATUS_LABEL, valueReader } from './labels.js';

const GONE =
  '(?:super[sc]eded|deprecated|obsoleted?|replaced|retired|withdrawn|rejected)\\b|却下|否決|不採用|廃止|撤回|失効|破棄|非推奨|(?:置き?換え?|差し?替え?)済';
const NOT_YET = '(?!予定|検討|候補|しない|せず)';
/** `Supersedes 0002` and 「0002 を置き換え」 are said by the record that stands. */
const REPLACED =
  '(?:super[sc]eded|replaced)[ -]by(?! this)|(?<!(?:この|本).{0,6})(?:に|で|により|によって) ?(?:置き?換え?|廃止)(?:済み?|られ|され|[^ぁ-ゖ予]|$)';
const IS_GONE = new RegExp(`^\\P{L}*(?:${GONE}|置き?換え?)${NOT_YET}|(?:→|->)\\P{L}*(?:${GONE})|${REPLACED}`, 'iu');
const STANDS = /^\P{L}*(?:accepted|approved|active|adopted|proposed|draft|承認|採用|採択|提案|有効)/iu;
/** What a template leaves behind: comments, struck words, and the boxes that were not ticked. */
const NOT_SAID = /<!--[^]*?(?:-->|$)|~~.*?~~|^\s*[-*] \[ \].*|\[x\]/gim;
const SUCCESSOR_LINE = new RegExp(
  String.raw`^[-*>_ \t]{0,8}(?:super[sc]eded[ -]by\b[*: ]{0,8}\[?(?:adr|\d)|(?:this (?:adr|decision|record) (?:is|was|has been)|(?:この|本) ?(?:adr|決定) ?は).{0,80}?(?:${REPLACED}))`,
  'imu',
);
const MARK = `[(（[【](?:${GONE})(?:済み?|み| by [^)\\]]{1,40})?[)）\\]】]`;
const MARKED_TITLE = new RegExp(`^(?:[^:：]{0,12}[:：.] ?)?${MARK}|${MARK}$|^~~.*~~$`, 'i');
const NO_SUCCESSOR = /^(?:null|none|false|n\/a|なし|無し|[-~[\]]*)$/i;
/** A record says so near its top. Further down, a label or a sentence is likelier to be about something else. */
const TOP = 600;

const statusIn = valueReader(STATUS_LABEL);
const STATUS_HEADING = new RegExp(`^#{1,6} ${STATUS_LABEL}$`, 'im');

/** In a history of several lines, the last that says either decides. */
function isGone(status = ''): boolean {
  const lines = status.slice(0, TOP).replace(NOT_SAID, '').split('\n');
  return IS_GONE.test(lines.findLast((line) => IS_GONE.test(line) || STANDS.test(line)) ?? '');
}

/** Whether a section is a decision record that no longer stands. */
export function isSuperseded(title: string, text: string): boolean {
  const top = text.slice(0, TOP);
  const status = statusIn(top) ?? statusIn(text.slice(STATUS_HEADING.exec(text)?.index ?? text.length));
  return isGone(status) || SUCCESSOR_LINE.test(top.replace(NOT_SAID, '')) || MARKED_TITLE.test(title.slice(0, TOP));
}

/** Whether a note's front matter says so of all of it. */
export function saysSuperseded(field: FrontMatter['field']): boolean {
  return isGone(field('status')) || !NO_SUCCESSOR.test(field('superseded_by') ?? field('superseded-by') ?? '');
}
