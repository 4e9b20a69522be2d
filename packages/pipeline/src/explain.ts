import { realpathSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { choicesForKept, Chooser, wordsToAllow, type WordChoices } from '@sumikeshi/declared-names';
import { scanText, type Finding } from '@sumikeshi/final-scan';
import { membersOf } from '@sumikeshi/group-config';
import { loadScope, thisProjectIn, type Project, type Scope, type ScopedMember } from '@sumikeshi/project';
import type { Ruling, Verdict } from '@sumikeshi/redact-ner';
import {
  applySpans,
  mergeSpans,
  pathFrom,
  placesIn,
  realPathOf,
  subtractRanges,
  type Range,
  type Span,
} from '@sumikeshi/text';
import { bySection } from './layers/by-section.js';
import { loadLayer2, type Layer2 } from './layers/layer2.js';
import type { Text } from './layers/text.js';
import { inSource, withoutPrivateBlocks, withRemoved, type PublicText } from './layers/private-blocks.js';
import { finalScanOptions } from './layers/scan-options.js';
import type { RedactorOptions } from './redactor.js';
import { correctionsFor, passagesBehind, withheldIn } from './review/explain-review.js';

export interface ExplainOptions extends Pick<RedactorOptions, 'dictionaryFile' | 'group'> {
  /** The file that the text was read from. With a group, it tells whose text it is. */
  readonly file?: string;
  /** Also gives each word its `choices`, which takes as long again. */
  readonly choices?: boolean;
}

/** A span with its text and its place. */
export interface HiddenWord extends Span {
  /** The rule that decided. `reason` tells what found it. */
  readonly rule: string;
  /** For a name that is known from elsewhere: the member that made it known, and its note or commit if it was one. */
  readonly seenIn?: { readonly member: string; readonly note?: string };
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
  const placeOf = placesIn(source);
  return spans.map((span) => ({ text: source.slice(span.start, span.end), ...placeOf(span.start), ...span }));
}

/** The project that holds a file. Of two that are nested, it is the inner one. */
function holderOf(scope: Scope, file: string): ScopedMember | undefined {
  let path: string;
  try {
    path = realpathSync.native(resolve(scope.project.cwd, file));
  } catch {
    return undefined;
  }
  return [...scope.members, thisProjectIn(scope)]
    .filter(({ root }) => root !== undefined && path.startsWith(root + sep))
    .sort((a, b) => b.root!.length - a.root!.length)[0];
}

/** Whose a text is: the project that holds its file, or else another member whose notes have it. */
function originOf(
  scope: Scope,
  { evidence }: Layer2,
  text: string,
  file: string | undefined,
): ScopedMember | undefined {
  if (evidence === undefined) return undefined;
  const holder = file === undefined ? undefined : holderOf(scope, file);
  return holder ?? scope.members.find(({ label }) => evidence.others.get(label)?.has(text.trim()));
}

/** With a group, a text is judged section by section, as a search shows it. Without one, it is judged as `redact` does. */
function verdictOn({ text, origin, from = [] }: Text, layer2: Layer2): Verdict {
  const [view] = withoutPrivateBlocks([text]).views as [PublicText];
  const sections = layer2.evidence && bySection(view.text, { origin, from });
  const { spans, kept } = sections?.join(layer2.judge(sections.texts)) ?? layer2.judge([view])[0]!;
  const review = origin?.current === false ? layer2.reviews.of(origin) : undefined;
  const withheld = review === undefined ? [] : withheldIn(view.text, review, from);
  return {
    spans: withRemoved(view, mergeSpans([...subtractRanges(spans, withheld), ...withheld])),
    kept: inSource(view, kept),
  };
}

function withMember(
  { seenIn, ...span }: Ruling,
  scope: Scope,
  { evidence }: Layer2,
): Omit<HiddenWord, 'text' | 'line' | 'column'> {
  if (seenIn === undefined) return span;
  const member =
    scope.members.find(({ label }) => evidence!.others.get(label) === seenIn.project) ?? thisProjectIn(scope);
  return { ...span, seenIn: { member: member.name, ...(seenIn.place !== undefined && { note: seenIn.place }) } };
}

/** What a search would hide in a text and why, and what it would then be blocked by. */
export async function explain(project: Project, text: string, options: ExplainOptions = {}): Promise<Explanation> {
  const { dictionaryFile, group, file } = options;
  const scope = loadScope(project, membersOf(project, group), { dictionaryFile });
  const learns = group !== undefined;
  const layer2 = await loadLayer2(scope, { learns, seenIn: true });
  layer2.warnings.forEach((warning) => project.onWarning(warning));
  const origin = originOf(scope, layer2, text, file);
  const location =
    file && origin?.root && pathFrom(origin.root, realPathOf(resolve(project.cwd, file)))?.normalize('NFC');
  const from = origin && layer2.reviews.of(origin) && (await passagesBehind(scope, origin, text, location));
  const { spans, kept } = verdictOn({ text, origin, from }, layer2);
  const findings = scanText(applySpans(text, spans), finalScanOptions(layer2, origin));
  const blocked = new Map(findings.map(({ rule, remedy, reveal }) => [reveal(), { text: reveal(), rule, remedy }]));
  const hidden = withPlaces(
    text,
    spans.map((span) => withMember(span, scope, layer2)),
  );
  const staying = withPlaces(text, subtractRanges(kept, spans));
  if (options.choices !== true) return { hidden, kept: staying, blocked: [...blocked.values()] };

  // Whether `allow` frees a word depends on where it stands, so the text is judged again, all undeclared and allowed.
  const allow = [...new Set([...scope.policy.allow, ...hidden.flatMap((word) => wordsToAllow(word.text))])];
  const lenient =
    hidden.length > 0 &&
    (await loadLayer2({ ...scope, policy: { ...scope.policy, allow } }, { undeclared: true, learns }));
  const freed = subtractRanges(spans, lenient ? verdictOn({ text, origin, from }, lenient).spans : []);
  const freedEnds = new Map(freed.map(({ start, end }) => [start, end]));

  const listed = hidden.filter(({ layer }) => layer === 'dict').map((word) => word.text);
  const chooser = new Chooser(project, listed, dictionaryFile);
  const isOurs = origin?.current === true;
  const corrections = correctionsFor(scope, layer2.reviews, origin);
  return {
    hidden: hidden.map((word) => ({
      ...word,
      choices: corrections.forHidden(
        chooser.forHidden(word, word.text, { isOurs, yields: freedEnds.get(word.start) === word.end }),
        word,
      ),
    })),
    kept: staying.map((word) => ({ ...word, choices: corrections.forKept(choicesForKept(word.text, word.reason)) })),
    blocked: [...blocked.values()].map((word) => ({ ...word, choices: chooser.forUnlisted(word.text) })),
  };
}
