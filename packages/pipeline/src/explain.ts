import { realpathSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { choicesForKept, Chooser, wordsToAllow, type WordChoices } from '@sumikeshi/declared-names';
import { scanText, type Finding } from '@sumikeshi/final-scan';
import { currentMember, membersOf, type Member } from '@sumikeshi/group-config';
import { loadScope, type Project } from '@sumikeshi/project';
import { applySpans, subtractRanges, type Range, type Span } from '@sumikeshi/text';
import { loadLayer2, type Origin } from './layers/layer2.js';
import { finalScanOptions } from './layers/scan-options.js';
import type { RedactorOptions } from './redactor.js';

export interface ExplainOptions extends Pick<RedactorOptions, 'dictionaryFile' | 'group'> {
  /** The file that the text was read from. With a group, it tells whose text it is. */
  readonly file?: string;
  /** Also gives each word its `choices`, which takes as long again. */
  readonly choices?: boolean;
}

/** A span with its text and its place. */
export interface HiddenWord extends Span {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

type WithChoices<T> = T & { readonly choices?: WordChoices };

/** It holds the names themselves, and is for the owner's eyes only. */
export interface Explanation {
  readonly hidden: readonly WithChoices<HiddenWord>[];
  /** What would have been hidden, but for the evidence or the setting that `reason` names. */
  readonly kept: readonly WithChoices<Pick<HiddenWord, 'text' | 'line' | 'column' | 'start' | 'end' | 'reason'>>[];
  /** The words that are left and would block a report, each once. */
  readonly blocked: readonly WithChoices<Pick<Finding, 'rule' | 'remedy'> & { readonly text: string }>[];
}

function withPlaces<T extends Range>(
  source: string,
  spans: readonly T[],
): (T & Pick<HiddenWord, 'text' | 'line' | 'column'>)[] {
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

/** The project that holds a file. Of two that are nested, it is the inner one. */
function originOf(project: Project, members: readonly Member[], file: string): Origin {
  let path: string;
  try {
    path = realpathSync.native(resolve(project.cwd, file));
  } catch {
    return undefined;
  }
  return [...members, currentMember(project)]
    .filter(({ root }) => root !== undefined && path.startsWith(root + sep))
    .sort((a, b) => b.root!.length - a.root!.length)[0];
}

/** What a search would hide in a text and why, and what it would then be blocked by. */
export async function explain(project: Project, text: string, options: ExplainOptions = {}): Promise<Explanation> {
  const { dictionaryFile, group, file } = options;
  const scope = loadScope(project, membersOf(project, group), { dictionaryFile });
  const { policy, members } = scope;
  const learns = group !== undefined;
  const layer2 = await loadLayer2(scope, { learns });
  layer2.warnings.forEach((warning) => project.onWarning(warning));
  const origin = !learns || file === undefined ? undefined : originOf(project, members, file);
  const { spans, kept } = layer2.judge([text], [origin])[0]!;
  const findings = scanText(applySpans(text, spans), finalScanOptions(layer2, origin));
  // A search removes private blocks before the scan sees them.
  const blocking = findings.filter(({ rule }) => rule !== 'private-tag');
  const blocked = new Map(blocking.map(({ rule, remedy, reveal }) => [reveal(), { text: reveal(), rule, remedy }]));
  const hidden = withPlaces(text, spans);
  const staying = withPlaces(text, subtractRanges(kept, spans));
  if (options.choices !== true) return { hidden, kept: staying, blocked: [...blocked.values()] };

  // Whether `allow` frees a word depends on where it stands, so the text is judged again, all unlisted and allowed.
  const allow = [...new Set([...policy.allow, ...hidden.flatMap((word) => wordsToAllow(word.text))])];
  const lenient =
    hidden.length > 0 && (await loadLayer2({ ...scope, policy: { ...policy, allow } }, { layers: ['ner'], learns }));
  const freed = subtractRanges(spans, lenient ? lenient.judge([text], [origin])[0]!.spans : []);
  const freedEnds = new Map(freed.map(({ start, end }) => [start, end]));

  const listed = hidden.filter(({ layer }) => layer === 'dict').map((word) => word.text);
  const chooser = new Chooser(project, listed, dictionaryFile);
  const isOurs = origin?.current === true;
  return {
    hidden: hidden.map((word) => ({
      ...word,
      choices: chooser.forHidden(word, word.text, { isOurs, yields: freedEnds.get(word.start) === word.end }),
    })),
    kept: staying.map((word) => ({
      ...word,
      choices: choicesForKept(word.text, word.reason),
    })),
    blocked: [...blocked.values()].map((word) => ({ ...word, choices: chooser.forUnlisted(word.text) })),
  };
}
