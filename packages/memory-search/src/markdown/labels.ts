// The labels of a decision record or of minutes. Each may be a heading, the start of a line, or a table's cell.

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

export const STATUS_LABEL = anyOf('status ステータス 状態');
export const DATE_LABEL = anyOf('date decided created 日付 日時 (?:決定|開催|作成|実施|発生)日時?');
const OTHER_PARTS = anyOf(`
  context background decision rationale reasons? why consequences alternatives options summary outcome deciders authors?
  context.and.problem.statement decision.outcome decision.drivers considered.options alternatives.considered
  状況 コンテキスト 背景 経緯 課題 概要 決定 決定事項 決定内容 決定者 結論 理由 根拠 影響 結果 代替案 選択肢
  検討した案 トレードオフ 見直し条件 関連 参考 備考`);

const NUMBER = String.raw`(?:\d{1,2}[.)．] ?)?`;
const PART = `(?:${STATUS_LABEL}|${DATE_LABEL}|${OTHER_PARTS})`;

/** A heading that is this label, as `Status`, `1. ステータス` or `決定 (Decision)` is. */
const titled = (label: string): string => `${NUMBER}${label}(?: ?[(（/] ?${PART}[)）]?)?[:：]?`;

/** The parts of one decision record. Alone, each would be a hit with a title that says nothing. */
const STOCK_HEADING = new RegExp(`^${titled(PART)}$`, 'i');

export const isStockHeading = (title: string): boolean => STOCK_HEADING.test(title);

const LONGEST_VALUE = 600;
const TABLE_RULE = /^[ \t|:]*-[-|: \t]*$/;
const cellsOf = (row = ''): string[] =>
  row
    .replace(/^\s*\|/, '')
    .split('|')
    .map((cell) => cell.replaceAll('*', '').trim());

/** Reads the first value that a text gives under this label. */
export function valueReader(label: string): (text: string) => string | undefined {
  const heading = String.raw`(?:#{1,6}[ \u3000]+${titled(label)}|${label}\n[-=]{3,80})[ \t]*\n`;
  const line = String.raw`[-*>■・ \t]{0,8}${label}[* \u3000]{0,3}[:：]`;
  const row = String.raw`(?:\|[^|\n]{0,80}){0,8}?\|[* ]{0,4}${label}[* ]{0,4}\|`;
  const pattern = new RegExp(`^(?:(?<heading>${heading})|(?<line>${line})|${row})`, 'im');
  const isLabel = new RegExp(`^${label}$`, 'i');
  // Compiling the whole pattern takes longer than reading a few notes, most of which have no such label.
  const hasLabel = new RegExp(label, 'i');
  return (text) => {
    const found = hasLabel.test(text) ? pattern.exec(text) : null;
    if (found === null) return undefined;
    const after = text.slice(found.index + found[0].length).slice(0, LONGEST_VALUE);
    if (found.groups!['heading']) return after.split(/^#{1,6}\s|^.+\n[-=]{3,}$/m)[0]!;
    if (found.groups!['line']) return after.split('\n', 1)[0]!;
    const [own, rule = '', first, second = ''] = (found[0] + after).split('\n');
    const column = cellsOf(own).findIndex((cell) => isLabel.test(cell));
    // A header over one row describes this record. Over several, it is a list of other things.
    if (TABLE_RULE.test(rule) && !second.includes('|')) return cellsOf(first)[column];
    return column === 0 && cellsOf(own).filter((cell) => cell !== '').length === 2 ? cellsOf(own)[1] : undefined;
  };
}
