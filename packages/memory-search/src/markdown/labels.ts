// The labels of a decision record or of minutes. Each may be a heading, the start of a line, or a table's cell.
import { blocksOf, tablesIn } from '@sumikeshi/document';
import { anyOf } from '@sumikeshi/text';

export const STATUS_LABEL = anyOf('status ステータス 状態');
export const DATE_LABEL = anyOf('date decided created 日付 日時 (?:決定|開催|作成|実施|発生)日時?');
export const DECISION_LABEL = anyOf(`
  (?:the.|final.)?decisions? decision.outcome chosen.(?:option|solution|approach)
  (?:意思|最終)?決定(?:事項|内容|結果|したこと)? 決めたこと 採用(?:案|した案|した方針|する案)
`);
/** A guide or a report has one of these too. */
export const CONCLUSION_LABEL = anyOf('outcome conclusion resolution 結論');
export const OPTIONS_LABEL = anyOf(`
  (?:considered.)?(?:options|alternatives)(?:.considered)? pros.and.cons.of.the.options
  (?:検討した|考慮した|他の)?(?:選択肢|代替案) 検討した案 比較検討
`);
export const CONTEXT_LABEL = anyOf(
  'context background context.and.problem.statement 状況 コンテキスト 文脈 背景 経緯 課題',
);
const OTHER_PARTS = anyOf(`
  rationale reasons? why consequences summary deciders authors? decision.drivers
  概要 決定者 理由 根拠 影響 結果 トレードオフ 見直し条件 関連 参考 備考`);

const PART = `(?:${[STATUS_LABEL, DATE_LABEL, DECISION_LABEL, CONCLUSION_LABEL, OPTIONS_LABEL, CONTEXT_LABEL, OTHER_PARTS].join('|')})`;
const IS_PART = new RegExp(`^${PART}$`, 'i');
/** A number, emphasis, an anchor, and the emoji or the sign that a template adds. */
const DECORATION = /^[^a-z\dぁ-ヿ一-鿿]*(?:\d{1,2}[.)] ?)?|[^a-z\dぁ-ヿ一-鿿]*(?:\{#[^}]*\})?$/gi;
const TWO_LABELS = /^(.*\S) ?(?:[(/・&、,-]|and|と(?:その)?|および|及び) ?(.+)$/i;

/** Gives a test of whether a heading is this label, as `Status`, `1. ステータス`, `決定 (Decision)` or `決定と理由` is. */
export function titled(label: string): (title: string) => boolean {
  // A long pattern takes longer to compile than a search of a few notes does to run, so this one is shared.
  const isLabel = label === PART ? IS_PART : new RegExp(`^${label}$`, 'i');
  return (title) => {
    const plain = title.length > LONGEST_TITLE ? '' : title.normalize('NFKC').replace(DECORATION, '');
    const [, first = '', second] = TWO_LABELS.exec(plain) ?? [];
    return isLabel.test(plain) || (isLabel.test(first) && IS_PART.test(second!));
  };
}

const LONGEST_TITLE = 80;
const LONGEST_VALUE = 600;

/** The parts of one decision record. Alone, each would be a hit with a title that says nothing. */
export const isStockHeading = titled(PART);

/** The start of a line that gives this label a value. */
export const labelledLine = (label: string): string => String.raw`^[-*>■・ \t]{0,8}${label}[* \u3000]{0,3}[:：]`;

function underHeading(text: string, isLabel: (title: string) => boolean): Labelled | undefined {
  const headings = blocksOf(text).filter((block) => block.kind === 'heading');
  const at = headings.findIndex(({ title }) => isLabel(title));
  return at < 0
    ? undefined
    : { start: headings[at]!.start, value: text.slice(headings[at]!.end, headings[at + 1]?.start) };
}

function inTable(text: string, isLabel: (title: string) => boolean): Labelled | undefined {
  for (const { start, rows } of tablesIn(text)) {
    const cells = rows.map((row) =>
      row.map(({ texts }) => texts.map((each) => text.slice(each.start, each.end)).join(' ')),
    );
    const column = cells[0]?.findIndex(isLabel) ?? -1;
    // A header over one row describes this record. Over several, it is a list of other things.
    const isOverOneRow = column >= 0 && cells.length === 2 && rows[0]![column]!.isHeader && !rows[1]![0]?.isHeader;
    const value = isOverOneRow ? cells[1]![column] : cells.find((row) => row.length === 2 && isLabel(row[0]!))?.[1];
    if (value !== undefined) return { start, value: value.replaceAll('*', '') };
  }
  return undefined;
}

interface Labelled {
  readonly start: number;
  readonly value: string;
}

/** Reads the first value that a text gives under this label. */
export function valueReader(label: string): (text: string) => string | undefined {
  const isLabel = titled(label);
  const line = new RegExp(`${labelledLine(label)}(.*)`, 'im');
  // Most notes have no such label, and need not be parsed for it.
  const hasLabel = new RegExp(`(?<![a-z])${label}(?![a-zぁ-ゖ]| [a-z])`, 'i');
  return (text) => {
    if (!hasLabel.test(text)) return undefined;
    const inLine = line.exec(text);
    const found = [
      inLine && { start: inLine.index, value: inLine[1]! },
      underHeading(text, isLabel),
      inTable(text, isLabel),
    ];
    const [first] = found.flatMap((each) => each ?? []).sort((a, b) => a.start - b.start);
    return first?.value.slice(0, LONGEST_VALUE);
  };
}
