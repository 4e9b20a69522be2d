import { basename } from 'node:path';
import { stripPrivate } from '@sumikeshi/memory-search';
import { isCommonWord } from '@sumikeshi/redact-ner';
import { applySpans, printable, type Warning } from '@sumikeshi/text';
import { cutExcerpt, renumber, type CutOptions } from './excerpt.js';
import { countSpans, type Layer2, type Origin, type RedactionCount } from '../layers/layer2.js';
import type { Project } from '../project/project.js';
import { THIS_PROJECT } from '../project/members.js';
import type { MemberHit } from '../layers/layer1.js';

/** One section of a note, or one record. */
export interface SearchResult {
  /** The current project's name, or another member's label, such as `[Project_A]`. */
  readonly project: string;
  readonly current: boolean;
  /** Empty when the text has no heading, and its location is withheld. */
  readonly title: string;
  readonly snippet: string;
  /** The note's path within its project. */
  readonly location?: string;
  /** YYYY-MM-DD. */
  readonly date?: string;
}

/** A search's answer, as `--format json` prints it. */
export interface SearchReport {
  readonly query: string;
  /** Whether a group was searched, and so whether names are hidden. Its name, which can be a client's, is left out. */
  readonly cross_project: boolean;
  /** Best first. */
  readonly results: readonly SearchResult[];
  /** The markers that Layer 2 put in this report. */
  readonly redaction_count: RedactionCount;
  readonly warnings: readonly string[];
}

interface Field extends Omit<CutOptions, 'markers'> {
  readonly text: string;
  readonly origin: Origin;
}

const LONGEST = { label: 120, query: 400, snippet: 320 };

/** A slug such as `0003-kirameki-login.md` gives a detector no context, so another member's must be plain words. */
function isPlainPath(path: string): boolean {
  return (path.match(/\p{L}+/gu) ?? []).every((word) => /^(?:md|claude|adrs?)$/i.test(word) || isCommonWord(word));
}

/** Finds the spans in everything that will be shown, cuts the snippets, and only then puts the markers in. */
export function buildReport(
  project: Project,
  query: string,
  hits: readonly MemberHit[],
  warnings: readonly Warning[],
  layer2?: Layer2,
): SearchReport {
  const fields: Field[] = [];
  const add = (field: Field): number => fields.push(field) - 1;
  const heading = add({ text: stripPrivate(query), origin: THIS_PROJECT, maxLength: LONGEST.query });
  const rows = hits.map(({ member, title, titleIsFileName, text: whole, location = '' }) => {
    const showsPath = member.current || isPlainPath(location);
    const label = (text: string): number => add({ text, origin: member, maxLength: LONGEST.label });
    const text = whole.trim();
    // Where the snippet is cut would otherwise tell which marker stands for a word of the query.
    const screens = member.current || text.length <= LONGEST.snippet ? [] : (layer2?.screens ?? []);
    const unsearchable = screens.flatMap((screen) => screen(text, member));
    return {
      project: label(member.current ? basename(project.root) : member.label),
      title: label(titleIsFileName && !showsPath ? '' : title),
      snippet: add({ text, origin: member, maxLength: LONGEST.snippet, query, unsearchable }),
      location: label(showsPath ? location : ''),
    };
  });

  const verdicts = layer2?.judge(
    fields.map(({ text }) => text),
    fields.map(({ origin }) => origin),
    heading,
  );
  const spans = fields.map((_, at) => verdicts?.[at]!.spans ?? []);
  const markers = layer2?.dictionary.markers ?? [];
  const cut = fields.map((field, at) => cutExcerpt({ text: field.text, spans: spans[at]! }, { ...field, markers }));
  const excerpts = renumber(cut, spans.flat());
  const shown = excerpts.map((excerpt) => printable(applySpans(excerpt.text, excerpt.spans)));

  return {
    query: shown[heading]!,
    cross_project: layer2 !== undefined,
    results: hits.map(({ member, date }, at) => ({
      project: shown[rows[at]!.project]!,
      current: member.current,
      title: shown[rows[at]!.title]!,
      snippet: shown[rows[at]!.snippet]!,
      ...(shown[rows[at]!.location] !== '' && { location: shown[rows[at]!.location]! }),
      ...(date !== undefined && { date }),
    })),
    redaction_count: countSpans(excerpts.flatMap((excerpt) => excerpt.spans)),
    warnings: [...warnings, ...(layer2?.warnings ?? [])].map(({ message }) => message),
  };
}
