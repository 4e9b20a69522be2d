import { groupNamed, type Group } from '@sumikeshi/group-config';
import { hasMinusSign } from '@sumikeshi/memory-search';
import { GROUP_FAULTS, REQUEST_FAULTS } from '@sumikeshi/messages';
import { loadScope, type Policy, type Project } from '@sumikeshi/project';
import { warning, type Warning } from '@sumikeshi/text';
import { subjectOf } from '../audit/audit-line.js';
import { filingOf } from '../evidence/gather.js';
import type { Cleared } from '../output/cleared.js';
import { release, releaseUnredacted } from '../output/release.js';
import { reviewedBest, type ReviewWatch } from '../review/on-demand.js';
import { askMembers, thisProjectAlone, type Answers, type Best, type Question } from './layer1.js';
import { loadLayer2, type Layer2, type RedactionCount } from './layer2.js';
import { finalScan, type Scanned } from './layer3.js';

/** What every output of a search or a read tells of how it was redacted. */
export interface LayersOutcome {
  /** True when the tokenizer was missing, so that unlisted names were not looked for. */
  readonly nerUnavailable: boolean;
  /** The dictionary's own replacements, for `findMarkers`. */
  readonly markers: readonly string[];
}

/** What is asked, and how many matches are wanted. */
export type Asked = Question & ReviewWatch & { readonly limit: number };

/** Makes an output from the best matches. There is no Layer 2 when only the current project was asked. */
export type Build<T> = (
  best: Best,
  warnings: readonly Warning[],
  layer2?: Layer2,
) => { readonly output: T; readonly count: RedactionCount; readonly scanned: Scanned };

const LEFT_OUT = warning('word-left-out', REQUEST_FAULTS.wordLeftOut);

/** When a search finds little, the answer may lie in what was not read. */
function gapsIn(answers: Answers, { weak }: Best, { wanted, query, also = [] }: Question): Warning[] {
  if (wanted !== undefined) return [];
  return [...(weak && [query, ...also].some(hasMinusSign) ? [LEFT_OUT] : []), ...answers.gaps({ inFull: weak })];
}

function askGroup<T extends object>(
  project: Project,
  policy: Policy,
  group: Group,
  question: Asked,
  build: Build<T>,
): Promise<Cleared<T & LayersOutcome>> {
  return release(project, subjectOf(project, policy, group, question.wanted?.id ?? question.query), async (trail) => {
    if (question.wanted !== undefined) trail.notes.add('read');
    const scope = loadScope(project, group.members, { policy });

    // Layer 1: each member is asked, and private blocks are removed.
    const filing = (): ReturnType<typeof filingOf> => filingOf(project);
    const answers = await askMembers(scope, { ...question, filing }, () => trail.notes.add('source_error'));

    // Layer 2: the dictionary, the reviews and the name detector hide what they find, and what is sure is no match.
    const options = { learns: true, texts: answers.texts, isShown: true, saves: true, skipsDamaged: true };
    const layer2 = await loadLayer2(answers.scope, { ...options, signal: question.signal });
    const { nerUnavailable, markers } = layer2;
    if (nerUnavailable) trail.notes.add('ner_unavailable');
    const best = await reviewedBest(answers, layer2, question.limit, question);
    if (best.isPartial) trail.notes.add('source_error');
    const warnings = [
      ...gapsIn(answers, best, question),
      ...best.warnings,
      ...layer2.reviews.warnings,
      ...layer2.warnings,
    ];
    warnings.forEach((warning) => project.onWarning(warning));
    const { output, count, scanned } = build(best, [...answers.warnings, ...warnings], layer2);
    trail.count = count;

    // Layer 3: anything that is still there blocks the output.
    const findings = finalScan(layer2, scanned);
    return { findings, output: { ...output, nerUnavailable, markers } };
  });
}

const EMPTY_GROUP = warning('empty-group', GROUP_FAULTS.emptyGroup);

/** Asks a group through all three layers and the audit log, or else the current project through Layer 1 alone. */
export async function throughLayers<T extends object>(
  project: Project,
  policy: Policy,
  groupName: string | undefined,
  question: Asked,
  build: Build<T>,
): Promise<Cleared<T & LayersOutcome>> {
  const group = groupName === undefined ? undefined : groupNamed(project, groupName);
  if (group !== undefined && group.members.length > 0) return askGroup(project, policy, group, question, build);
  const warnings = group === undefined ? [] : [EMPTY_GROUP];
  warnings.forEach((warning) => project.onWarning(warning));
  const answers = await askMembers(thisProjectAlone(project, policy), question);
  const best = answers.best(question.limit);
  const gaps = gapsIn(answers, best, question);
  gaps.forEach((warning) => project.onWarning(warning));
  const { output } = build(best, [...warnings, ...answers.warnings, ...gaps]);
  return releaseUnredacted({ ...output, nerUnavailable: false, markers: [] });
}
