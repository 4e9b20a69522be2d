// A page for the client replaces nothing, since a black bar would tell of another project too. It is whole, or it is blocked.
import { readHtml, type Finding, type Hit } from '@sumikeshi/final-scan';
import { aboutMember } from '@sumikeshi/group-config';
import type { Content } from '@sumikeshi/memory-search';
import { CLIENT_PAGE, type Message } from '@sumikeshi/messages';
import { everyoneIn, type Scope } from '@sumikeshi/project';
import { warning, type Range, type Warning } from '@sumikeshi/text';
import { valuesIn } from '../formats/data.js';
import type { Value } from '../formats/values.js';
import { readMembers, type Question } from '../layers/layer1.js';
import { loadLayer2, type Layer2 } from '../layers/layer2.js';
import { finalScan } from '../layers/layer3.js';
import type { Page } from '../output/page.js';
import { findOthersWords } from './others-words.js';
import { findLabels, pathFinder } from './pointers.js';
import { findQuotations } from './quotations.js';

const REMEDIES = {
  marker: CLIENT_PAGE.marker,
  credential: CLIENT_PAGE.credential,
  'dictionary-name': CLIENT_PAGE.declaredName,
  'other-project': CLIENT_PAGE.othersName,
  quotation: CLIENT_PAGE.quotation,
} satisfies Partial<Record<Finding['rule'], Message>>;

type Trace = Range & { readonly rule: keyof typeof REMEDIES };

/** Nothing has been taken for a name on this page, so a long word is no sign of one that was missed. */
const ANY_KATAKANA = { allowCommonWords: true, isCommonKatakana: () => true };

/** The words of a user's template, in their places. It may have been copied from another client's proposal. */
function wordsIn(source: string): string {
  const shown = source.replace(/[^\n]/g, ' ').split('');
  const pieces = readHtml(source).passages.flatMap(({ kind, pieces }) =>
    kind === 'text' || kind === 'comment' ? pieces : [],
  );
  for (const { start, end } of pieces) for (let at = start; at < end; at++) shown[at] = source[at]!;
  return shown.join('');
}

function findTraces(
  { project, members }: Scope,
  layer2: Layer2,
  contents: readonly Content[],
  values: readonly Value[],
): Trace[][] {
  const texts = values.map(({ text }) => text);
  const words = findOthersWords(
    layer2,
    members.filter(({ current }) => !current),
    values,
  );
  const quotations = findQuotations(
    texts,
    contents.map(({ title, text }) => `${title}\n${text}`),
  );
  const findPaths = pathFinder(project, contents);
  const of = (rule: Trace['rule'], ranges: readonly Range[]): Trace[] => ranges.map((range) => ({ ...range, rule }));
  return texts.map((text, at) => [
    ...of('marker', findLabels(project, text, layer2.markers)),
    ...words[at]!,
    ...of('other-project', findPaths(text)),
    ...of('quotation', quotations[at]!),
  ]);
}

/** Several detectors may find one thing, or parts of it. It is still one thing to reword, and has the remedy of its first rule. */
function hitsIn(text: string, traces: readonly Trace[]): Hit[] {
  const rankOf = ({ rule }: Trace): number => Object.keys(REMEDIES).indexOf(rule);
  const reached = new Map<boolean, number>();
  const isNew = ({ rule, start, end }: Trace): boolean => {
    // A quotation is reported beside the words in it, or taking those out would only lead to another block.
    const isQuotation = rule === 'quotation';
    const before = reached.get(isQuotation) ?? 0;
    reached.set(isQuotation, Math.max(before, end));
    return start >= before;
  };
  return traces
    .toSorted((a, b) => a.start - b.start || rankOf(a) - rankOf(b) || b.end - a.end)
    .filter(isNew)
    .map(({ rule, start, end }) => ({ rule, offset: start, word: text.slice(start, end), remedy: REMEDIES[rule] }));
}

/** What a page for the client has of other projects. Every group counts, since its data may draw on any search. */
export async function scanForClient(
  asked: Scope,
  page: Page,
  { query, signal }: Pick<Question, 'query' | 'signal'>,
): Promise<{ findings: Finding[]; warnings: Warning[]; nerUnavailable: boolean }> {
  const everyone = { ...asked, members: everyoneIn(asked) };
  const answers = await readMembers(everyone, { query, source: asked.policy.source, listsAll: true, signal });
  const { scope, texts } = answers;
  const layer2 = await loadLayer2(scope, { learns: true, itemised: true, texts, signal });
  const others = scope.members.filter(({ current }) => !current);
  const contents = others.flatMap((member) => [...answers.contentsOf(member)]);
  const unread = others.filter(({ name }) => !texts.some(({ member, isWhole }) => member.name === name && isWhole));

  const template = page.template.builtIn === undefined ? wordsIn(page.template.source) : undefined;
  const values = [...valuesIn(page.data), ...(template === undefined ? [] : [{ text: template }])];
  const traces = new Map<string, Trace[]>();
  for (const [at, found] of findTraces(scope, layer2, contents, values).entries()) {
    const { text } = values[at]!;
    traces.set(text, [...(traces.get(text) ?? []), ...found]);
  }
  const options = { ...ANY_KATAKANA, findMore: (text: string) => hitsIn(text, traces.get(text) ?? []) };
  return {
    findings: [
      ...finalScan(layer2, { data: { template } }, options),
      ...finalScan(layer2, { data: page.data, page }, options),
    ],
    warnings: [
      // That one tells what a review will do about it.
      ...answers.warnings.filter(({ code }) => code !== 'harness-mem-listed-in-part'),
      ...answers.gaps(),
      ...unread.map((member) => aboutMember(member, warning('not-compared', CLIENT_PAGE.notCompared))),
      ...layer2.warnings,
    ],
    nerUnavailable: layer2.nerUnavailable,
  };
}
