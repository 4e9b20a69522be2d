import { scanText } from '@sumikeshi/final-scan';
import { THIS_PROJECT } from '@sumikeshi/group-config';
import { stripPrivate } from '@sumikeshi/memory-search';
import type { Project } from '@sumikeshi/project';
import { findLongKatakana, fold, type Warning } from '@sumikeshi/text';
import type { Best, MemberMatch, Question } from '../layers/layer1.js';
import type { Layer2, RedactionCount } from '../layers/layer2.js';
import { finalScanOptions } from '../layers/scan-options.js';
import { captionOf, type Caption } from './caption.js';
import { showFields, type Field, type Shown } from './fields.js';

/** One section of a note, one commit message, or one record. */
export interface SearchResult extends Caption {
  readonly snippet: string;
  /** When the snippet starts inside a table or a code block: the header or the fence, and the start of the line that was cut. */
  readonly snippet_before?: string;
  /** When it ends inside a table's row: the rest of that row. */
  readonly snippet_after?: string;
}

/** A search's answer, as `--format json` prints it. */
export interface SearchReport {
  readonly query: string;
  /** Whether a group was searched, and so whether names are hidden. Its name, which can be a client's, is left out. */
  readonly cross_project: boolean;
  /** Best first. */
  readonly results: readonly SearchResult[];
  /** No result covers the query well, so the answer may not be among them. */
  readonly weak_match?: true;
  /** The markers that Layer 2 put in this report. */
  readonly redaction_count: RedactionCount;
  readonly warnings: readonly string[];
}

const LONGEST = { query: 400, snippet: 320 };

function snippetOf(match: MemberMatch, { query, also }: Question, layer2?: Layer2): Field {
  const { member, hit, part, passages } = match;
  const text = part?.text ?? hit.text.trim();
  // Where the snippet is cut would otherwise tell which marker stands for a word of the query.
  const screens = member.current || text.length <= LONGEST.snippet ? [] : (layer2?.screens ?? []);
  const unsearchable = screens.flatMap((screen) => screen(text, match));
  return {
    text,
    origin: member,
    passage: hit,
    from: passages,
    maxLength: LONGEST.snippet,
    query,
    also,
    unsearchable,
    within: part,
    // A labelled line needs no moving in a text that is shown whole.
    lead: part === undefined && (hit.decided?.isHeaded || text.length > LONGEST.snippet) ? hit.decided : undefined,
    isSnippet: true,
  };
}

function withoutLongKatakana(text: string): string {
  const folded = fold(text);
  return findLongKatakana(folded.text)
    .map(({ start, end }) => folded.sourceRange(start, end))
    .reduceRight((rest, { start, end }) => `${rest.slice(0, start)}…${rest.slice(end)}`, text);
}

/** A header is only an aid to reading, so a word in it that would block the whole search is left out instead. */
function aroundSnippet(snippet: Field, shown: Shown, layer2?: Layer2): Partial<SearchResult> {
  const passable = (text: string): string => {
    const findings = layer2 ? scanText(text, finalScanOptions(layer2, snippet.origin)) : [];
    return findings.some(({ rule }) => rule === 'katakana-run') ? withoutLongKatakana(text) : text;
  };
  const { before, after } = shown.around(snippet);
  return {
    ...(before.trim() !== '' && { snippet_before: passable(before) }),
    ...(after.trim() !== '' && { snippet_after: passable(after) }),
  };
}

export function buildReport(
  project: Project,
  question: Question,
  { matches, weak }: Best,
  warnings: readonly Warning[],
  layer2?: Layer2,
): SearchReport {
  const query: Field = {
    text: stripPrivate(question.query),
    origin: THIS_PROJECT,
    maxLength: LONGEST.query,
    isQuery: true,
  };
  const rows = matches.map((match) => {
    const snippet = snippetOf(match, question, layer2);
    return { snippet, ...captionOf(project, match, snippet) };
  });
  const shown = showFields([query, ...rows.flatMap(({ fields }) => fields)], layer2);
  return {
    query: shown.textOf(query),
    cross_project: layer2 !== undefined,
    results: rows.map(({ snippet, fill }) => ({
      ...fill(shown),
      snippet: shown.textOf(snippet),
      ...aroundSnippet(snippet, shown, layer2),
    })),
    ...(weak && { weak_match: true }),
    redaction_count: shown.count,
    warnings: warnings.map(({ message }) => message),
  };
}
