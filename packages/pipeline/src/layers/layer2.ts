import { doubtsAboutOwnIds, loadDeclaredNames, type DeclaredNames, type Names } from '@sumikeshi/declared-names';
import { asMessage, fromEnglish, NAME_FAULTS } from '@sumikeshi/messages';
import { findUserPatterns, type Policy, type Scope } from '@sumikeshi/project';
import type { About, Evidence, JudgeOptions, ListedName, Verdict } from '@sumikeshi/redact-ner';
import { GroupReviews, type Examine } from '@sumikeshi/review';
import { SumikeshiError, warning, type Range, type Span, type Warning } from '@sumikeshi/text';
import { gatherEvidence, type GroupEvidence, type MemberTexts } from '../evidence/gather.js';
import { detectorOf } from './detector.js';
import type { Screen } from './layer1.js';
import { loadSavedVerdicts } from './saved-verdicts.js';
import type { Origin, Text } from './text.js';

/** How many spans each part of Layer 2 hid. */
export interface RedactionCount {
  readonly dict: number;
  readonly ner: number;
}

/** What the formats need of Layer 2. */
export interface SpanFinder {
  /** Finds the declared names alone. */
  readonly dictionary: Names;
  /** The merged spans of each of the texts that make up one output. */
  findSpans(texts: readonly string[]): Span[][];
}

/** The declared names and the name detector together. */
export interface Layer2 extends SpanFinder {
  readonly policy: Policy;
  readonly names: DeclaredNames;
  /** The dictionaries' own replacements. */
  readonly markers: readonly string[];
  readonly nerUnavailable: boolean;
  readonly warnings: readonly Warning[];
  /** What this project and the members say, if they were asked. */
  readonly evidence: GroupEvidence | undefined;
  readonly reviews: GroupReviews;
  readonly examine: Examine;
  /** The one verdict, on each text of an output. */
  judge(texts: readonly Text[]): Verdict[];
  /** Find the listed and sure names, identifiers and credentials in another member's text. */
  readonly screens: readonly Screen[];
  /** The words that have been kept in text of this origin, which Layer 3 must let pass. */
  keptIn(origin: Origin): readonly string[];
}

export interface Layer2Options {
  /** Leaves the declared names out. */
  readonly undeclared?: boolean;
  /** Goes by what this project and the scope's members say. Without it, each output is judged by itself. */
  readonly learns?: boolean;
  /** Given when a source was asked. A member that has none did not answer. */
  readonly texts?: readonly MemberTexts[] | undefined;
  /** The output draws on other clients' projects, so dictionaries that list no one are worth a warning. */
  readonly isShown?: boolean;
  /** Keeps the verdicts on passages between runs. */
  readonly saves?: boolean;
  /** Says which note made each name known. That is for the owner's eyes only. */
  readonly seenIn?: boolean;
  /** Gives each verdict its `items`. */
  readonly itemised?: boolean;
  /** The caller leaves out a member whose review cannot be read, and gives the reviews' warnings. Otherwise that is an error. */
  readonly skipsDamaged?: boolean;
  /** Stops long indexing of the members' notes. */
  readonly signal?: AbortSignal | undefined;
}

/** This goes on a page that is scanned for the members' names, so it names no product that a member may be called after. */
const EMPTY_DICTIONARY = warning('empty-dictionary', NAME_FAULTS.emptyDictionaries);

const NO_NAMES: Names = { entries: [], findSpans: () => [] };
const listed = new WeakMap<Names, ListedName[]>();

/** The names whose short forms and readings count too. Those of another's domain or folder do not. */
function listedIn(names: Names, types: readonly string[]): ListedName[] {
  if (!listed.has(names))
    listed.set(
      names,
      names.entries.filter(({ type }) => types.includes(type)),
    );
  return listed.get(names)!;
}

/** A missing tokenizer is the one thing that fails open, and only with a warning. */
export async function loadLayer2(
  scope: Scope,
  { undeclared, learns, texts, isShown, saves, seenIn, itemised, skipsDamaged, signal }: Layer2Options = {},
): Promise<Layer2> {
  const { project, policy, members } = scope;
  const names = loadDeclaredNames(scope);
  const markers = names.customMarkers;
  const { all, own, others } = undeclared ? { all: NO_NAMES, own: NO_NAMES, others: NO_NAMES } : names;
  const detector = await detectorOf(project);
  const { unavailable } = detector;
  if (unavailable !== undefined && policy.ner.required) {
    throw SumikeshiError.of('ner-required', NAME_FAULTS.tokenizerRequired(fromEnglish(unavailable)));
  }
  const reviews = new GroupReviews(scope);
  if (!skipsDamaged && reviews.faults[0] !== undefined) throw reviews.faults[0];
  const evidence = learns ? await gatherEvidence(scope, detector, texts, signal) : undefined;
  const options: JudgeOptions = {
    allow: policy.allow,
    markers,
    amounts: policy.hide.amounts,
    numbered: policy.ner.numbered,
    hideUnknownKatakana: policy.final_scan.allow_common_words,
    listed: listedIn(others, ['client', 'person']),
    projects: evidence && [evidence.own, ...evidence.others.values()],
    own: {
      project: evidence?.own,
      names: listedIn(own, ['client', 'person', 'domain']),
      // A member that was not read in full may have the name too.
      unlisted: policy.own.unlisted && evidence?.isComplete === true,
    },
    seenIn,
    itemised,
  };

  const userPatterns = [...policy.hide.patterns, ...members.flatMap(({ settings }) => settings.patterns)];
  const patternsIn = (text: string): Span[] => findUserPatterns(text, userPatterns, markers);
  const reports: Record<'ours' | 'theirs', NonNullable<About['report']>> = {
    ours: (text) => ({ declared: others.findSpans(text), own: own.findSpans(text), patterns: patternsIn(text) }),
    theirs: (text) => ({ declared: all.findSpans(text), patterns: patternsIn(text) }),
  };
  // A text that is not from one member's notes, such as data for a page, may quote any of them.
  const hidesAmounts = (origin: Origin): boolean =>
    members.some(({ name, settings }) => settings.amounts && name === (origin?.name ?? name));
  const evidenceOf = (origin: Origin): Evidence | undefined =>
    origin && (origin.current ? evidence?.own : evidence?.others.get(origin.label));
  const kept = { ours: new Set<string>(), theirs: new Set<string>() };

  const sideOf = (origin: Origin): keyof typeof reports => (origin?.current ? 'ours' : 'theirs');

  function aboutText({ origin, from, isQuery }: Omit<Text, 'text'>, declaredIn?: About['report']): About {
    const said = reviews.about(origin, from, { isQuery });
    return {
      report: (text) => ({ ...declaredIn?.(text), ...said.find(text) }),
      reviewKeeps: said.keeps,
      amounts: hidesAmounts(origin),
    };
  }

  const digests = (): (string | undefined)[] => [
    `${detector.filing.version} ${undeclared} ${evidence?.isComplete}`,
    names.digest,
    ...(options.projects ?? []).map(({ digest }) => digest),
  ];
  const saved = saves ? loadSavedVerdicts(scope, reviews, digests) : undefined;

  function findSure(text: Text): Range[] {
    const find = (): Range[] =>
      detector.findSure(text.text, { ...options, origins: [evidenceOf(text.origin)], about: [aboutText(text)] });
    return saved?.of([text])('sure', 0, [], find) ?? find();
  }

  function judge(given: readonly Text[]): Verdict[] {
    const about = new Map<object | undefined, About>();
    const sharedAbout = (text: Text): About => {
      const key = text.isQuery ? text : (text.from ?? text.origin);
      if (!about.has(key)) about.set(key, aboutText(text, reports[sideOf(text.origin)]));
      return about.get(key)!;
    };
    const verdicts = detector.judge(
      given.map(({ text }) => text),
      {
        ...options,
        origins: given.map(({ origin }) => evidenceOf(origin)),
        about: given.map(sharedAbout),
        passages: given.map(({ passage }) => passage),
        queryAt: given.findIndex(({ isQuery }) => isQuery),
        saved: saved?.of(given),
      },
    );
    saved?.save();
    for (const [at, { text, origin }] of given.entries()) {
      for (const { start, end } of verdicts[at]!.kept) kept[sideOf(origin)].add(text.slice(start, end));
    }
    return verdicts;
  }

  // Scripts match this line, so it is the same in each language.
  const failedOpen = warning('ner-unavailable', asMessage(`tokenizer unavailable, fail-open (${unavailable})`));
  return {
    policy,
    names,
    markers,
    evidence,
    reviews,
    dictionary: all,
    nerUnavailable: unavailable !== undefined,
    warnings: [
      ...(isShown && names.isUnfilled ? [EMPTY_DICTIONARY] : []),
      ...(undeclared ? [] : names.all.warnings),
      ...(evidence ? [...doubtsAboutOwnIds(scope), ...evidence.warnings] : []),
      ...(skipsDamaged ? [] : reviews.warnings),
      ...(unavailable === undefined ? [] : [failedOpen]),
    ],
    judge,
    findSpans: (each) => judge(each.map((text) => ({ text }))).map(({ spans }) => spans),
    screens: [
      all.findSpans,
      patternsIn,
      (text, { member, passages }) => findSure({ text, origin: member, from: passages }),
    ],
    examine(member, passage, fields) {
      const about = aboutText({ origin: member, from: [passage] }, reports.theirs);
      // The review holds for every project that searches this one, whatever each allows or owns.
      const strictest = { own: undefined, allow: undefined, amounts: true, hideUnknownKatakana: true, itemised: true };
      const [origins, abouts] = [fields.map(() => evidenceOf(member)), fields.map(() => about)];
      return detector.judge(fields, { ...options, ...strictest, origins, about: abouts });
    },
    keptIn: (origin) => [...kept.theirs, ...(origin?.current ? kept.ours : [])],
  };
}

export function countSpans(spans: readonly Span[]): RedactionCount {
  const dict = spans.filter(({ layer }) => layer === 'dict').length;
  return { dict, ner: spans.length - dict };
}
