import {
  doubtsAboutOwnIds,
  loadDeclaredNames,
  spellingsOf,
  type DeclaredNames,
  type Names,
} from '@sumikeshi/declared-names';
import type { Member } from '@sumikeshi/group-config';
import { findUserPatterns, type Policy, type Scope } from '@sumikeshi/project';
import type { Evidence, JudgeOptions, ListedName, Verdict } from '@sumikeshi/redact-ner';
import { mergeSpans, SumikeshiError, type Span, type Warning } from '@sumikeshi/text';
import { gatherEvidence, type MemberTexts } from '../evidence/gather.js';
import { detectorOf } from './detector.js';
import type { Screen } from './layer1.js';
import { coverRemainders, sparePrivateTags } from './span-edges.js';

/** How many spans each part of Layer 2 hid. */
export interface RedactionCount {
  readonly dict: number;
  readonly ner: number;
}

/** Whose a text is. One of unknown origin gets no benefit of `own`. */
export type Origin = Pick<Member, 'label' | 'current'> | undefined;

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
  /** Calls that share a `scope`, which is any object, analyse each text once. */
  judge(texts: readonly string[], origins: readonly Origin[], queryAt?: number, scope?: object): Verdict[];
  /** Find the listed and sure names, identifiers and credentials in another member's text. */
  readonly screens: readonly Screen[];
  /** The words that have been kept in text of this origin, which Layer 3 must let pass. */
  keptIn(origin: Origin): readonly string[];
}

export interface Layer2Options {
  /** Both by default. */
  readonly layers?: readonly ('dict' | 'ner')[];
  /** Goes by what this project and the scope's members say. Without it, each output is judged by itself. */
  readonly learns?: boolean;
  /** Given when a source was asked. A member that has none did not answer. */
  readonly texts?: readonly MemberTexts[] | undefined;
  /** The output draws on other clients' projects, so dictionaries that list no one are worth a warning. */
  readonly isShown?: boolean;
}

/** This goes on a page that is scanned for the members' names, so it names no product that a member may be called after. */
const EMPTY_DICTIONARY = {
  code: 'empty-dictionary',
  message:
    'every dictionary is empty, so a name is hidden only if it is detected. List your clients with the `dict add` ' +
    'command in your own terminal, or copy in the dictionary that you used with the shell scripts.',
};

const NO_NAMES: Names = { entries: [], findSpans: () => [] };
const listed = new WeakMap<Names, ListedName[]>();

/** Neither a domain nor a folder has a reading or a short form. */
function listedIn(names: Names): ListedName[] {
  if (!listed.has(names)) {
    const entries = names.entries.filter(({ type }) => type === 'client' || type === 'person');
    listed.set(
      names,
      entries.flatMap((entry) => spellingsOf(entry).map((name) => ({ name, type: entry.type }))),
    );
  }
  return listed.get(names)!;
}

/** A missing tokenizer is the one thing that fails open, and only with a warning. */
export async function loadLayer2(
  scope: Scope,
  { layers = ['dict', 'ner'], learns, texts, isShown }: Layer2Options = {},
): Promise<Layer2> {
  const { project, policy, members } = scope;
  const names = loadDeclaredNames(scope);
  const { markers } = names.all;
  const [dictionary, others] = layers.includes('dict') ? [names.all, names.others] : [NO_NAMES, NO_NAMES];
  const ofNames = layers.includes('dict')
    ? [...(isShown && names.isUnfilled ? [EMPTY_DICTIONARY] : []), ...names.all.warnings]
    : [];
  const detector = layers.includes('ner') ? await detectorOf(project) : undefined;
  const unavailable = detector?.unavailable;
  if (unavailable !== undefined && policy.ner.required) {
    throw SumikeshiError.of('ner-required', `tokenizer unavailable (${unavailable}), and ner.required is set`);
  }
  const failedOpen = { code: 'ner-unavailable', message: `tokenizer unavailable, fail-open (${unavailable})` };
  const evidence = learns && detector ? await gatherEvidence(scope, detector, texts) : undefined;
  const options: JudgeOptions = {
    allow: policy.allow,
    markers,
    amounts: policy.hide.amounts,
    numbered: policy.ner.numbered,
    hideUnknownKatakana: policy.final_scan.allow_common_words && detector !== undefined && unavailable === undefined,
    listed: listedIn(evidence ? others : dictionary),
    projects: evidence && [evidence.own, ...evidence.others.values()],
    own: evidence && {
      project: evidence.own,
      names: listedIn(names.own),
      unlisted: policy.own.unlisted && evidence.isComplete,
    },
  };
  const evidenceOf = (origin: Origin): Evidence | undefined =>
    origin && (origin.current ? evidence?.own : evidence?.others.get(origin.label));
  const patterns = detector ? [...policy.hide.patterns, ...members.flatMap(({ settings }) => settings.patterns)] : [];
  const patternsIn = (text: string): Span[] => findUserPatterns(text, patterns, markers);
  const spared = { own: new Set<string>(), elsewhere: new Set<string>() };

  const judge = (texts: readonly string[], origins: readonly Origin[], queryAt?: number, scope?: object): Verdict[] =>
    (
      detector?.judge(texts, { ...options, origins: origins.map(evidenceOf), queryAt, scope }) ??
      texts.map((): Verdict => ({ spans: [], kept: [] }))
    ).map((verdict, at) => {
      const [text, origin] = [texts[at]!, origins[at]];
      const spans = sparePrivateTags(
        text,
        mergeSpans([...(origin?.current ? others : dictionary).findSpans(text), ...patternsIn(text), ...verdict.spans]),
      );
      const words = spared[origin?.current ? 'own' : 'elsewhere'];
      for (const { start, end } of verdict.kept) words.add(text.slice(start, end));
      return {
        kept: verdict.kept,
        spans: options.hideUnknownKatakana ? coverRemainders(text, spans, policy.allow) : spans,
      };
    });
  return {
    policy,
    names,
    markers,
    dictionary,
    nerUnavailable: unavailable !== undefined,
    warnings: [
      ...ofNames,
      ...(evidence ? [...doubtsAboutOwnIds(scope), ...evidence.warnings] : []),
      ...(unavailable === undefined ? [] : [failedOpen]),
    ],
    judge,
    findSpans: (texts) => judge(texts, []).map(({ spans }) => spans),
    screens: [
      dictionary.findSpans,
      patternsIn,
      (text, member) => detector!.findSure(text, { ...options, origins: [evidenceOf(member)] }),
    ],
    keptIn: (origin) => [...spared.elsewhere, ...(origin?.current ? spared.own : [])],
  };
}

export function countSpans(spans: readonly Span[]): RedactionCount {
  const dict = spans.filter(({ layer }) => layer === 'dict').length;
  return { dict, ner: spans.length - dict };
}
