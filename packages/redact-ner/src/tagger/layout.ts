import { isLetterOrDigit, Script } from '../words/scripts.js';
import type { Words } from '../words/words.js';
import { LONGEST_SENTENCE } from './dimensions.js';

/** A run of words that is tagged as one. */
export interface Sentence {
  readonly first: number;
  readonly count: number;
}

export interface Layout {
  readonly sentences: readonly Sentence[];
  /** For each word, what its label announces and where that label is. */
  readonly fields: Uint8Array;
}

const LONGEST_LABEL = 24;

const Announces = { Nothing: 0, Other: 1, People: 2, Parties: 3 } as const;
/** Added to an `Announces`: the label is earlier in the line, over the column, in the cell before, or a line above. */
const From = { Line: 0, Column: 4, Cell: 8, Above: 12 } as const;

const PEOPLE =
  /(?:担当|参加|出席|欠席|同席|窓口|宛先|氏名|名前|メンバー?|レビュー?アー?|レビュワー|オーナー|リーダー|講師|司会|書記|進行|記録|作成|文責|承認|決裁|差出人|弊社|当社|当方|自社|体制|アサイン|ファシリテーター?|[^\s]者|敬称略)(?:名|側|一覧)?$|\b(?:attendees?|participants?|present|absent|owners?|authors?|assignees?|reviewers?|deciders?|approvers?|contacts?|members?|people|who|by|cc|from|to|pm|pl|po|lead|speakers?|reporter|maintainers?|stakeholders?|consulted|informed|dri)$/i;
const PARTIES =
  /(?:顧客|客先|お客様|お客さま|クライアント|先方|会社|企業|社名|[引注託入品問先求携業約意]先|[注託頼供]元|ベンダー?|パートナー|案件|所属|テナント|競合|代理店|店舗)(?:名|側|一覧)?$|\b(?:clients?|customers?|compan(?:y|ies)|vendors?|partners?|accounts?|tenants?|organi[sz]ations?|suppliers?|agency)$/i;

/** Whether a label, such as 出席者 or Reviewers, has people's names under it. */
export function announcesPeople(label: string): boolean {
  return PEOPLE.test(label) && !PARTIES.test(label);
}

function readLabel(words: Words, first: number, end: number): number {
  let last = end - 1;
  while (last >= first && !isLetterOrDigit(words.scripts[last]!)) last--;
  if (last < first) return Announces.Nothing;
  const label = words.text.slice(Math.max(words.starts[first]!, words.ends[last]! - LONGEST_LABEL), words.ends[last]);
  if (PARTIES.test(label)) return Announces.Parties;
  return PEOPLE.test(label) ? Announces.People : Announces.Other;
}

function symbolAt(words: Words, index: number): string {
  return words.scripts[index] === Script.Symbol ? words.text[words.starts[index]!]! : '';
}

/** The first word of a script from an index on, or `end`. */
function nextOf({ scripts }: Words, script: number, from: number, end: number): number {
  let index = from;
  while (index < end && scripts[index] !== script) index++;
  return index;
}

/** Fills in the fields of a line that is no table row, and gives what stands above the next line. */
function readLine(words: Words, first: number, end: number, above: number, fields: Uint8Array): number {
  const isHeading = symbolAt(words, first) === '#';
  let field = isHeading || above <= Announces.Other ? Announces.Nothing : above + From.Above;
  let labelStart = first;
  for (let index = first; index < end; index++) {
    const from = index;
    index = nextOf(words, Script.Symbol, from, end);
    if (field !== Announces.Nothing) fields.fill(field, from, Math.min(index + 1, end));
    if (index === end) break;
    const symbol = symbolAt(words, index);
    if (symbol === '。') field = Announces.Nothing;
    if (symbol !== ':' && symbol !== '】') continue;
    // The colons of 10:30 and https:// end no label.
    if (words.scripts[index - 1] === Script.Digit || symbolAt(words, index + 1) === '/') continue;
    const label = readLabel(words, labelStart, index);
    if (label > Announces.Other || field % From.Column <= Announces.Other) field = label + From.Line;
    labelStart = index + 1;
  }
  const isLabel = isHeading || labelStart === end || /[■●◆]/.test(symbolAt(words, first));
  return isLabel ? readLabel(words, first, end) : above;
}

/** Fills in the fields of a table row, and gives what each of its cells announces. */
function readRow(words: Words, first: number, end: number, header: number[] | undefined, fields: Uint8Array): number[] {
  const cells: number[] = [];
  let cellStart = first + 1;
  for (let index = cellStart; index <= end; index++) {
    if (index < end && symbolAt(words, index) !== '|') continue;
    const column = header?.[cells.length] ?? Announces.Nothing;
    const before = cells.at(-1) ?? Announces.Nothing;
    const byCell = column <= Announces.Other && before > Announces.Other;
    fields.fill(byCell ? before + From.Cell : column + From.Column, cellStart, index);
    cells.push(readLabel(words, cellStart, index));
    cellStart = index + 1;
  }
  return cells;
}

/** An endless line is cut after a symbol if there is one near the limit, so that a name is seldom cut. */
function findCut(words: Words, first: number): number {
  const limit = first + LONGEST_SENTENCE;
  for (let cut = limit; cut > limit - LONGEST_SENTENCE / 4; cut--) {
    if (words.scripts[cut - 1] === Script.Symbol && symbolAt(words, cut - 1) !== '・') return cut;
  }
  return limit;
}

function addSentences(words: Words, first: number, end: number, sentences: Sentence[]): void {
  const close = (cut: number): void => {
    if (cut > first) sentences.push({ first, count: cut - first });
    first = cut;
  };
  for (let index = first; first < end; index++) {
    index = nextOf(words, Script.Symbol, index, end);
    const last = Math.min(index, end - 1);
    while (last - first >= LONGEST_SENTENCE) close(findCut(words, first));
    if (index >= end || symbolAt(words, index) === '。') close(last + 1);
  }
}

/** Cuts sentences, and follows Markdown's labels from line to line: `担当: …`, a table's header, the heading over a list. */
export function readLayout(words: Words): Layout {
  const fields = new Uint8Array(words.count);
  const sentences: Sentence[] = [];
  let header: number[] | undefined;
  let above: number = Announces.Nothing;
  for (let first = 0, end = 0; first < words.count; first = ++end) {
    end = nextOf(words, Script.LineBreak, first, words.count);
    if (end === first) continue;
    addSentences(words, first, end, sentences);
    if (symbolAt(words, first) === '|') {
      const cells = readRow(words, first, end, header, fields);
      header ??= cells;
    } else {
      header = undefined;
      above = readLine(words, first, end, above, fields);
    }
  }
  return { sentences, fields };
}
