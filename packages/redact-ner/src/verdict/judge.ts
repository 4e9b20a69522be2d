import { mergeSpans, type Range } from '@sumikeshi/text';
import type { Evidence } from '../evidence/evidence.js';
import { KnownNames } from '../forms/known-names.js';
import { joinFindings } from '../names/finding.js';
import { withLegalForm } from '../names/legal-forms.js';
import type { NameParts } from '../names/name-finder.js';
import { KnownValues } from '../patterns/known-values.js';
import { findAliases } from './aliases.js';
import { RenderedLines } from './as-rendered.js';
import { isUnlistedName, ofPattern, type Candidate } from './candidate.js';
import { findGuessedElsewhere, findRepeats, findUnknownKatakana, namesToRepeat } from './followers.js';
import { createNumbering } from './numbering.js';
import type { About, JudgeOptions, PatternOptions } from './options.js';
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
  readonly names: KnownNames | undefined;
  readonly values: KnownValues;
}

const hiddenIn = (decisions: readonly Decision[]): Decision[] => decisions.filter(({ hidden }) => hidden);

function decideAll(text: Subject, candidates: readonly Candidate[]): Decision[] {
  return candidates.flatMap((candidate) => decide(candidate, text));
}

/** A text as it is written, and its lines with markup as they are rendered. */
function viewsOf(written: string, setting: Setting, origin: Evidence | undefined, about: About | undefined): View[] {
  const viewOf = (text: Subject, counted: View['counted']): View => ({
    text,
    decisions: decideAll(text, [...text.certain, ...text.findNames()]),
    counted,
  });
  const plain = viewOf(new Subject(written, setting, origin, about), (decisions) => decisions);
  const lines = new RenderedLines(plain.text.folded.text);
  if (lines.text === '') return [plain];
  const rendered = new Subject(lines.text, setting, origin, about);
  const owedToMarkup = (decision: Decision): Decision | [] => {
    const place = lines.placeOf(decision, rendered.folded.sourceRange(decision.start, decision.end));
    if (place === undefined) return [];
    const span = decision.span && { ...decision.span, ...plain.text.folded.sourceRange(place.start, place.end) };
    return { ...decision, ...place, span, word: rendered.wordOf(decision) };
  };
  return [plain, viewOf(rendered, (decisions) => decisions.flatMap(owedToMarkup))];
}

function learnFrom(views: readonly View[], { lists }: Setting): Learnt {
  const values = new KnownValues();
  const facts = views.flatMap(({ text, decisions, counted }) => {
    values.learn(text.folded.text, text.patterns);
    return namesToRepeat(text, hiddenIn(counted(decisions)));
  });
  return { names: lists && facts.length > 0 ? new KnownNames(facts, lists) : undefined, values };
}

function findKnownValues({ folded, setting }: Subject, inPassage?: KnownValues): Candidate[] {
  const inProjects = setting.projects.flatMap((project) => project.findValues(folded.text));
  return mergeSpans([...(inPassage?.findIn(folded.text) ?? []), ...inProjects]).map(ofPattern);
}

/** Adds the decisions on what the rest of the passage and the projects give away, and then on what is still left. */
function complete({ text, decisions: first, counted }: View, learnt: Learnt, isQuery: boolean): readonly Decision[] {
  let decisions = [...first, ...decideAll(text, isQuery ? [] : findKnownValues(text, learnt.values))];
  const add = (candidates: readonly Candidate[]): void =>
    void (decisions = decisions.concat(decideAll(text, candidates)));
  if (text.words !== undefined) {
    const hidden = joinFindings(hiddenIn(decisions));
    add([...(learnt.names ? findRepeats(text, learnt.names, hidden) : []), ...findGuessedElsewhere(text, hidden)]);
  }
  add(findAliases(text, hiddenIn(decisions)));
  if (text.words !== undefined && text.setting.options.hideUnknownKatakana)
    add(findUnknownKatakana(text, hiddenIn(decisions)));
  return counted(decisions);
}

type Read = { readonly origin: Evidence | undefined; readonly about: About | undefined; readonly views: View[] };
const readIn = new WeakMap<object, Map<string, Read>>();

/** Has every detector report on each text of an output, and `decide` on every report. */
export function judge(texts: readonly string[], parts: NameParts | undefined, options: JudgeOptions): Verdict[] {
  const { origins = [], about = [], passages = [], scope = {}, queryAt } = options;
  const setting = settingOf(parts, options);
  const read = readIn.get(scope) ?? new Map<string, Read>();
  readIn.set(scope, read);
  const views = texts.map((text, at) => {
    const known = read.get(text);
    if (known !== undefined && known.origin === origins[at] && known.about === about[at]) return known.views;
    const fresh = { origin: origins[at], about: about[at], views: viewsOf(text, setting, origins[at], about[at]) };
    read.set(text, fresh);
    return fresh.views;
  });

  const byPassage = new Map<object | undefined, View[]>([[undefined, views.flat()]]);
  for (const [at, passage] of passages.entries()) {
    if (passage !== undefined) byPassage.set(passage, [...(byPassage.get(passage) ?? []), ...views[at]!]);
  }
  const learnt = new Map<object | undefined, Learnt>();
  const markerFor = options.numbered ? createNumbering(texts) : () => '[Entity]';
  return views.map((own, at) => {
    const passage = passages[at];
    if (!learnt.has(passage)) learnt.set(passage, learnFrom([...new Set(byPassage.get(passage))], setting));
    const decisions = own.flatMap((view) => complete(view, learnt.get(passage)!, at === queryAt));
    return toVerdict(own[0]!.text, decisions, markerFor);
  });
}

/** What is hidden in one text without the tagger: known names, identifiers and credentials. They may overlap. */
export function findSure(written: string, parts: NameParts | undefined, options: JudgeOptions): Range[] {
  const text = new Subject(written, settingOf(parts, options), options.origins?.[0], options.about?.[0]);
  const hidden = hiddenIn(decideAll(text, [...text.certain, ...findKnownValues(text)]));
  const whole = hidden.map((each) => (isUnlistedName(each) ? withLegalForm(text.folded.text, each) : each));
  return joinFindings(whole).map(({ start, end }) => text.folded.sourceRange(start, end));
}

/** The addresses, identifiers and credentials in a text, sorted and disjoint. It needs no tokenizer and loads no model. */
export function findPatterns(text: string, options: PatternOptions = {}): Ruling[] {
  return judge([text], undefined, options)[0]!.spans;
}
