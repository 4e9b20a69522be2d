import { mergeSpans, type Range } from '@sumikeshi/text';
import type { Evidence } from '../evidence/evidence.js';
import { KnownNames } from '../forms/known-names.js';
import type { Fact } from '../forms/name-forms.js';
import { lazily } from '../lazily.js';
import { joinFindings } from '../names/finding.js';
import { withLegalForm } from '../names/legal-forms.js';
import type { NameParts } from '../names/name-finder.js';
import { KnownValues } from '../patterns/known-values.js';
import { threadFor } from '../thread.js';
import { findAliases } from './aliases.js';
import { RenderedLines } from './as-rendered.js';
import { isUnlistedName, ofPattern, type Candidate } from './candidate.js';
import { findGuessedElsewhere, findRepeats, findUnknownKatakana, namesToRepeat } from './followers.js';
import { readText } from './folded-text.js';
import { createNumbering } from './numbering.js';
import type { About, JudgeOptions, PatternOptions, Saved } from './options.js';
import { readAll } from './reading.js';
import { decide, type Decision } from './rules.js';
import { settingOf, type Setting } from './setting.js';
import { Subject } from './subject.js';
import { toVerdict, type Ruling, type Verdict } from './verdict.js';

/** One way to read a text, with the decisions on what it shows by itself. */
interface View {
  readonly text: Subject;
  readonly decisions: readonly Decision[];
  /** Those of some decisions that count, in the offsets of the text as it is written. */
  counted(decisions: readonly Decision[]): readonly Decision[];
}

/** The names and the labelled values that some texts give away. */
interface Learnt {
  names(): KnownNames | undefined;
  values(): KnownValues;
}

/** One text of an output. Nothing reads it until it has to. */
interface Read {
  readonly origin: Evidence | undefined;
  readonly about: About | undefined;
  readonly views: () => View[];
  /** The names that it gives away to the rest of its passage. */
  readonly repeats: () => Fact[];
}

const hiddenIn = (decisions: readonly Decision[]): Decision[] => decisions.filter(({ hidden }) => hidden);

function decideAll(text: Subject, candidates: readonly Candidate[]): Decision[] {
  return candidates.flatMap((candidate) => decide(candidate, text));
}

/** A text as it is written, and its lines with markup as they are rendered. */
function viewsOf(written: string, setting: Setting, origin: Evidence | undefined, about: About | undefined): View[] {
  // It starts up while the text is folded.
  threadFor(written);
  const plain = readText(written, setting.options.markers);
  const lines = new RenderedLines(plain.folded.text);
  // The rendered lines go first: they are shorter, so their patterns are ready sooner.
  const texts = lines.text === '' ? [plain] : [readText(lines.text, setting.options.markers), plain];
  const owedToMarkup = (rendered: Subject, decision: Decision): Decision | [] => {
    const place = lines.placeOf(decision, rendered.folded.sourceRange(decision.start, decision.end));
    if (place === undefined) return [];
    const span = decision.span && { ...decision.span, ...plain.folded.sourceRange(place.start, place.end) };
    return { ...decision, ...place, span, word: rendered.wordOf(decision) };
  };
  const views = readAll(texts, setting, about, { findsNames: true }).map((reading): View => {
    const text = new Subject(reading, setting, origin, about);
    return {
      text,
      decisions: decideAll(text, [...text.certain, ...text.findNames()]),
      counted: (decisions) =>
        reading.folded === plain.folded ? decisions : decisions.flatMap((each) => owedToMarkup(text, each)),
    };
  });
  return views.reverse();
}

const repeatsIn = ({ text, decisions, counted }: View): Fact[] => namesToRepeat(text, hiddenIn(counted(decisions)));

/** Each part is worked out by itself, since a query needs only the names, and those may have been saved. */
function learnFrom(passage: readonly Read[], setting: () => Setting): Learnt {
  return {
    names: lazily(() => {
      const [facts, { lists }] = [passage.flatMap(({ repeats }) => repeats()), setting()];
      return lists && facts.length > 0 ? new KnownNames(facts, lists) : undefined;
    }),
    values: lazily(() => {
      const values = new KnownValues();
      for (const { text } of passage.flatMap(({ views }) => views())) values.learn(text.folded.text, text.patterns);
      return values;
    }),
  };
}

function findKnownValues({ folded, setting }: Subject, inPassage?: KnownValues): Candidate[] {
  const inProjects = setting.projects.flatMap((project) => project.findValues(folded.text));
  return mergeSpans([...(inPassage?.findIn(folded.text) ?? []), ...inProjects]).map(ofPattern);
}

/** Adds the decisions on what the rest of the passage and the projects give away, and then on what is still left. */
function complete({ text, decisions: first, counted }: View, learnt: Learnt, isQuery: boolean): readonly Decision[] {
  let decisions = [...first, ...decideAll(text, isQuery ? [] : findKnownValues(text, learnt.values()))];
  const add = (candidates: readonly Candidate[]): void =>
    void (decisions = decisions.concat(decideAll(text, candidates)));
  if (text.words !== undefined) {
    const [hidden, names] = [joinFindings(hiddenIn(decisions)), learnt.names()];
    add([...(names ? findRepeats(text, names, hidden) : []), ...findGuessedElsewhere(text, hidden)]);
  }
  add(findAliases(text, hiddenIn(decisions)));
  if (text.words !== undefined && text.setting.options.hideUnknownKatakana)
    add(findUnknownKatakana(text, hiddenIn(decisions)));
  return counted(decisions);
}

const unsaved: Saved = (_kind, _at, _beside, work) => work();
const readIn = new WeakMap<object, Map<string, Read>>();

/** Has every detector report on each text of an output, and `decide` on every report. */
export function judge(texts: readonly string[], parts: NameParts | undefined, options: JudgeOptions): Verdict[] {
  const { origins = [], about = [], passages = [], scope = {}, queryAt } = options;
  const setting = lazily(() => settingOf(parts, options));
  // A number depends on the whole output, and a project cannot be saved.
  const { saved = unsaved } = options.numbered || options.seenIn ? {} : options;
  const known = readIn.get(scope) ?? new Map<string, Read>();
  readIn.set(scope, known);
  const reads = texts.map((text, at): Read => {
    const same = known.get(text);
    if (same !== undefined && same.origin === origins[at] && same.about === about[at]) return same;
    const views = lazily(() => viewsOf(text, setting(), origins[at], about[at]));
    const find = (): Fact[] => views().flatMap(repeatsIn);
    // No word of a query is ever written to disk.
    const repeats = lazily(at === queryAt ? find : () => saved('repeats', at, [], find));
    known.set(text, { origin: origins[at], about: about[at], views, repeats });
    return known.get(text)!;
  });

  const byPassage = new Map<object | undefined, number[]>([[undefined, [...texts.keys()]]]);
  for (const [at, passage] of passages.entries()) {
    if (passage !== undefined && !byPassage.get(passage)?.push(at)) byPassage.set(passage, [at]);
  }
  const learnt = new Map<object | undefined, Learnt>();
  for (const [passage, places] of byPassage)
    learnt.set(passage, learnFrom([...new Set(places.map((at) => reads[at]!))], setting));
  const markerFor = options.numbered ? createNumbering(texts) : () => '[Entity]';
  return reads.map(({ views }, at) =>
    saved('verdict', at, byPassage.get(passages[at])!, () => {
      const decisions = views().flatMap((view) => complete(view, learnt.get(passages[at])!, at === queryAt));
      return toVerdict(views()[0]!.text, decisions, markerFor);
    }),
  );
}

/** What is hidden in one text without the tagger: known names, identifiers and credentials. They may overlap. */
export function findSure(written: string, parts: NameParts | undefined, options: JudgeOptions): Range[] {
  const [setting, about] = [settingOf(parts, options), options.about?.[0]];
  const [reading] = readAll([readText(written, options.markers)], setting, about, { findsNames: false });
  const text = new Subject(reading!, setting, options.origins?.[0], about);
  const hidden = hiddenIn(decideAll(text, [...text.certain, ...findKnownValues(text)]));
  const whole = hidden.map((each) => (isUnlistedName(each) ? withLegalForm(text.folded.text, each) : each));
  return joinFindings(whole).map(({ start, end }) => text.folded.sourceRange(start, end));
}

/** The addresses, identifiers and credentials in a text, sorted and disjoint. It needs no tokenizer and loads no model. */
export function findPatterns(text: string, options: PatternOptions = {}): Ruling[] {
  return judge([text], undefined, options)[0]!.spans;
}
