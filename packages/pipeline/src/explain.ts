import { scanText, type Finding } from '@sumikeshi/final-scan';
import { applySpans, type Span } from '@sumikeshi/text';
import { loadLayer2, type RedactorOptions } from './layers/layer2.js';
import { finalScanOptions } from './layers/layer3.js';
import { loadPolicy } from './project/policy.js';
import type { Project } from './project/project.js';

/** A span with its text and its place. */
export interface HiddenWord extends Span {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/** It holds the names themselves, and is for the owner's eyes only. */
export interface Explanation {
  readonly hidden: readonly HiddenWord[];
  /** The words that are left and would block a report, each once. */
  readonly blocked: readonly (Pick<Finding, 'rule' | 'remedy'> & { readonly text: string })[];
}

function withPlaces(source: string, spans: readonly Span[]): HiddenWord[] {
  let line = 1;
  let lineStart = 0;
  let at = 0;
  return spans.map((span) => {
    for (; at < span.start; at++) {
      if (source[at] === '\n') [line, lineStart] = [line + 1, at + 1];
    }
    return { text: source.slice(span.start, span.end), line, column: span.start - lineStart + 1, ...span };
  });
}

/** What a search would hide in a text and why, and what it would then be blocked by. */
export async function explain(
  project: Project,
  text: string,
  { dictionaryFile, group }: Pick<RedactorOptions, 'dictionaryFile' | 'group'> = {},
): Promise<Explanation> {
  const layer2 = await loadLayer2(project, { dictionaryFile, group });
  layer2.warnings.forEach((warning) => project.onWarning(warning));
  const spans = layer2.findSpans([text])[0]!;
  const findings = scanText(applySpans(text, spans), finalScanOptions(loadPolicy(project), layer2));
  // A search removes private blocks before the scan sees them.
  const blocking = findings.filter(({ rule }) => rule !== 'private-tag');
  const blocked = new Map(blocking.map(({ rule, remedy, reveal }) => [reveal(), { text: reveal(), rule, remedy }]));
  return { hidden: withPlaces(text, spans), blocked: [...blocked.values()] };
}
