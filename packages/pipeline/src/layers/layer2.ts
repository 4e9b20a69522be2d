import type { Dictionary } from '@sumikeshi/redact-dict';
import type { Evidence, JudgeOptions, Verdict } from '@sumikeshi/redact-ner';
import { mergeSpans, SumikeshiError, type Span, type Warning } from '@sumikeshi/text';
import { doubtsAboutOwnIds, ownershipOf } from '../dictionary/own-names.js';
import { gatherEvidence, type MemberTexts } from '../evidence/gather.js';
import { loadMemberSecrets } from '../project/member-policies.js';
import type { Member } from '../project/members.js';
import type { Policy } from '../project/policy.js';
import type { Project } from '../project/project.js';
import { detectorOf } from './detector.js';
import type { Screen } from './layer1.js';
import { coverRemainders, sparePrivateTags } from './span-edges.js';
import { findUserPatterns } from './user-patterns.js';

/** How many spans each part of Layer 2 hid. */
export interface RedactionCount {
  readonly dict: number;
  readonly ner: number;
}

/** Whose a text is. One of unknown origin gets no benefit of `own`. */
export type Origin = Pick<Member, 'label' | 'current'> | undefined;

/** What the formats need of Layer 2. */
export interface SpanFinder {
  readonly dictionary: Dictionary;
  /** The merged spans of each of the texts that make up one output. */
  findSpans(texts: readonly string[]): Span[][];
}

/** The dictionary and the name detector together. */
export interface Layer2 extends SpanFinder {
  readonly nerUnavailable: boolean;
  readonly warnings: readonly Warning[];
  /** Calls that share a `scope`, which is any object, analyse each text once. */
  judge(texts: readonly string[], origins: readonly Origin[], queryAt?: number, scope?: object): Verdict[];
  /** Find the listed and sure names, identifiers and credentials in another member's text. */
  readonly screens: readonly Screen[];
  /** What Layer 3 must go by in text of this origin: the names to find, and the words that evidence has spared. */
  rulesFor(origin: Origin): { readonly dictionary: Dictionary; readonly spared: readonly string[] };
}

/** The projects to learn from. Without them, each output is judged by itself. */
export interface Sources {
  readonly members: readonly Member[];
  /** Given when a source was asked. A member that has none did not answer. */
  readonly texts?: readonly MemberTexts[];
}

/** A missing tokenizer is the one thing that fails open, and only with a warning. */
export async function bothDetectors(
  project: Project,
  policy: Policy,
  dictionary: Dictionary,
  { sources, dictionaryFile }: { readonly sources?: Sources; readonly dictionaryFile?: string },
): Promise<Layer2> {
  const detector = await detectorOf(project);
  const { unavailable } = detector;
  if (unavailable !== undefined && policy.ner.required) {
    throw SumikeshiError.of('ner-required', `tokenizer unavailable (${unavailable}), and ner.required is set`);
  }
  const failedOpen = { code: 'ner-unavailable', message: `tokenizer unavailable, fail-open (${unavailable})` };
  const evidence = sources && (await gatherEvidence(project, detector, sources.members, sources.texts));
  const secrets = loadMemberSecrets(project, sources?.members ?? []);
  const ownNames = evidence ? policy.own.names : [];
  const { othersOnly, own, others, ownKatakana } = ownershipOf(project, dictionary, {
    ownNames,
    membersNames: secrets.names,
    dictionaryFile,
  });
  const options: JudgeOptions = {
    allow: policy.allow,
    markers: dictionary.markers,
    amounts: policy.hide.amounts,
    numbered: policy.ner.numbered,
    hideUnknownKatakana: policy.final_scan.allow_common_words && unavailable === undefined,
    listed: others,
    projects: evidence && [evidence.own, ...evidence.others.values()],
    // Of a member that was not read, no one can say that it lacks a name.
    own: evidence && { project: evidence.own, names: own, unlisted: policy.own.unlisted && evidence.isComplete },
  };
  const evidenceOf = (origin: Origin): Evidence | undefined =>
    origin && (origin.current ? evidence?.own : evidence?.others.get(origin.label));
  const dictionaryOf = (origin: Origin): Dictionary => (origin?.current ? othersOnly : dictionary);
  const patterns = [...policy.hide.patterns, ...secrets.patterns];
  const patternsIn = (text: string): Span[] => findUserPatterns(text, patterns, dictionary.markers);
  const spared = { own: new Set(ownKatakana), elsewhere: new Set<string>() };

  // Both read the original text, so neither can be blinded by the other's markers.
  const judge = (texts: readonly string[], origins: readonly Origin[], queryAt?: number, scope?: object): Verdict[] =>
    detector.judge(texts, { ...options, origins: origins.map(evidenceOf), queryAt, scope }).map((verdict, at) => {
      const [text, origin] = [texts[at]!, origins[at]];
      const spans = sparePrivateTags(
        text,
        mergeSpans([...dictionaryOf(origin).findSpans(text), ...patternsIn(text), ...verdict.spans]),
      );
      const words = spared[origin?.current ? 'own' : 'elsewhere'];
      for (const { start, end } of verdict.kept) words.add(text.slice(start, end));
      return {
        kept: verdict.kept,
        spans: options.hideUnknownKatakana ? coverRemainders(text, spans, policy.allow) : spans,
      };
    });
  return {
    dictionary,
    nerUnavailable: unavailable !== undefined,
    warnings: [
      ...dictionary.warnings,
      ...doubtsAboutOwnIds(project, ownNames),
      ...(evidence?.warnings ?? []),
      ...(unavailable === undefined ? [] : [failedOpen]),
    ],
    judge,
    findSpans: (texts) => judge(texts, []).map(({ spans }) => spans),
    screens: [
      dictionary.findSpans,
      patternsIn,
      (text, member) => detector.findSure(text, { ...options, origins: [evidenceOf(member)] }),
    ],
    rulesFor: (origin) => ({
      dictionary: dictionaryOf(origin),
      spared: [...spared.elsewhere, ...(origin?.current ? spared.own : [])],
    }),
  };
}

export function countSpans(spans: readonly Span[]): RedactionCount {
  const dict = spans.filter(({ layer }) => layer === 'dict').length;
  return { dict, ner: spans.length - dict };
}
