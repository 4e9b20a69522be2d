import { subtractRanges, type Range, type Span } from '@sumikeshi/text';
import { AllowList } from './allow-list.js';
import { ProjectEvidence, type Evidence } from './evidence/evidence.js';
import { reasonToKeepIdentifier } from './evidence/keeping-identifiers.js';
import { findMentions, type Setting } from './evidence/setting.js';
import { knownNamesOf, type ListedName } from './forms/listed-names.js';
import { findNames, TextNames } from './names/find-names.js';
import { byStart, joinFindings, type Finding } from './names/finding.js';
import { withLegalForm } from './names/marked/legal-forms.js';
import type { NameParts } from './names/name-finder.js';
import { createNumbering } from './names/numbering.js';
import { readPassage, toOriginalSpans, type Passage } from './passage.js';
import { patternsIn, withKnownValues, type PatternOptions } from './patterns/find-patterns.js';
import { KnownValues } from './patterns/known-values.js';
import { splitWords } from './words/words.js';

/** How to redact one output. Pass the same arrays on each call, and they are compiled once. */
export interface DetectOptions extends PatternOptions {
  /** Write `[Entity_1]`, with the same number for the same name, instead of `[Entity]`. */
  readonly numbered?: boolean;
  /** Also hide each run of five or more katakana that is neither made of common words nor allowed. */
  readonly hideUnknownKatakana?: boolean;
}

export interface JudgeOptions extends DetectOptions {
  /** Names whose short forms and readings are hidden. */
  readonly listed?: readonly ListedName[];
  /** Every project whose names are to be kept apart, the reader's too. */
  readonly projects?: readonly Evidence[];
  /** For each text, the one of those projects that it comes from. */
  readonly origins?: readonly (Evidence | undefined)[];
  /** The index of the text that is a query. A value known from elsewhere stays in it, or a guessed password would be confirmed. */
  readonly queryAt?: number;
  /**
   * Any object, shared by calls that differ only in their texts, `origins` and `queryAt`. A text is then analysed once
   * for them all, and is held for as long as the object is.
   */
  readonly scope?: object;
  /** What stays in the texts that come from the reader's project. In the other texts its names are hidden. */
  readonly own?: { readonly project: Evidence; readonly names: readonly ListedName[]; readonly unlisted: boolean };
}

/** What became of one text. */
export interface Verdict {
  /** Sorted and disjoint. */
  readonly spans: Span[];
  /** What would have been hidden, but for the `reason`. */
  readonly kept: (Range & { readonly reason: string })[];
}

function settingsOf(count: number, parts: NameParts | undefined, options: JudgeOptions): Setting[] {
  const { projects = [], origins = [], own } = options;
  const shared = {
    projects: projects.map(ProjectEvidence.of),
    listed: knownNamesOf(options.listed, parts),
    ownNames: knownNamesOf(own?.names, parts),
  };
  return Array.from({ length: count }, (_, index) => {
    const origin = origins[index];
    return { ...shared, home: origin && ProjectEvidence.of(origin), claim: origin === own?.project ? own : undefined };
  });
}

function valuesOf({ projects = [] }: JudgeOptions): ProjectEvidence['values'][] {
  return projects.map((project) => ProjectEvidence.of(project).values);
}

/** What a text shows by itself, which is most of the work. */
interface Analysis {
  readonly passage: Passage;
  readonly found: readonly Span[];
  names?: TextNames;
}

const analysedIn = new WeakMap<object, Map<string, Analysis>>();

function analyse(
  texts: readonly string[],
  allowList: AllowList,
  { scope, markers, amounts }: JudgeOptions,
): Analysis[] {
  const analysed = (scope && analysedIn.get(scope)) ?? new Map<string, Analysis>();
  if (scope !== undefined) analysedIn.set(scope, analysed);
  return texts.map((text) => {
    if (!analysed.has(text)) {
      const passage = readPassage(text, markers);
      analysed.set(text, { passage, found: patternsIn(passage, allowList, amounts) });
    }
    return analysed.get(text)!;
  });
}

/** Runs the patterns, then finds names in what they leave. */
export function judge(texts: readonly string[], parts: NameParts | undefined, options: JudgeOptions): Verdict[] {
  const allowList = AllowList.of(options.allow);
  const settings = settingsOf(texts.length, parts, options);
  const analyses = analyse(texts, allowList, options);
  const inOutput = new KnownValues();
  for (const { passage, found } of analyses) inOutput.learn(passage.folded.text, found);
  const known = [inOutput, ...valuesOf(options)];
  const patterns = analyses.map(({ passage, found }, index) =>
    withKnownValues(passage, found, index === options.queryAt ? [] : known, allowList),
  );
  const namesIn = (analysis: Analysis, index: number): TextNames => {
    const { folded, foldedMarkers } = analysis.passage;
    const masked = [...foldedMarkers, ...patterns[index]!].sort(byStart);
    const rest = { text: folded.text, masked, setting: settings[index]! };
    return analysis.names?.standsFor(rest) ? analysis.names : (analysis.names = new TextNames(rest, parts!, allowList));
  };
  const names = parts && findNames(analyses.map(namesIn), parts.finder.lists, options.hideUnknownKatakana ?? false);
  const numbering = options.numbered ? createNumbering(texts) : undefined;

  return analyses.map(({ passage }, index) => {
    const { folded } = passage;
    const { hidden = [], kept = [] } = names?.[index] ?? {};
    const toSpan = ({ start, end, type, reason: foundBy, score, sure }: Finding): Span => {
      const reason = foundBy === 'tagger' ? (sure ?? foundBy) : foundBy;
      const marker = numbering?.(folded.text.slice(start, end)) ?? '[Entity]';
      return score === undefined
        ? { start, end, layer: 'ner', type, reason, marker }
        : { start, end, layer: 'ner', type, reason, marker, score };
    };
    const identifiers = patterns[index]!.filter((span) => {
      const reason = reasonToKeepIdentifier(
        folded.text.slice(span.start, span.end),
        span,
        settings[index]!,
        parts?.tokenizer,
      );
      if (reason !== undefined) kept.push({ ...span, reason });
      return reason === undefined;
    });
    return {
      spans: toOriginalSpans(passage, [...hidden.map(toSpan), ...identifiers]),
      kept: kept.sort(byStart).map(({ start, end, reason }) => ({ ...folded.sourceRange(start, end), reason })),
    };
  });
}

/** Where the known names, identifiers and credentials are. They may overlap. It makes no guess, and so runs no tagger. */
export function findSure(text: string, parts: NameParts | undefined, options: JudgeOptions): Range[] {
  const allowList = AllowList.of(options.allow);
  const passage = readPassage(text, options.markers);
  const { folded, foldedMarkers } = passage;
  const found = patternsIn(passage, allowList, options.amounts);
  const patterns = withKnownValues(passage, found, valuesOf(options), allowList);
  let names: readonly Range[] = [];
  if (parts !== undefined) {
    const words = splitWords(folded.text, parts.tokenizer, [...foldedMarkers, ...patterns].sort(byStart));
    const { foreign } = findMentions(words, settingsOf(1, parts, options)[0]!);
    const known = parts.finder.spareHarmless(
      words,
      joinFindings(foreign.map((name) => withLegalForm(folded.text, name))),
    );
    names = subtractRanges(known, allowList.find(words));
  }
  return [...patterns, ...names].map(({ start, end }) => folded.sourceRange(start, end));
}
