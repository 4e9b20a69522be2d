// A page for the client replaces nothing, since a black bar would tell of another project too. It is whole, or it is blocked.
import { isInOrdinaryWord } from '@sumikeshi/declared-names';
import { readHtml, type Finding, type HtmlPart, type ScanOptions } from '@sumikeshi/final-scan';
import { aboutMember } from '@sumikeshi/group-config';
import { CLIENT_PAGE } from '@sumikeshi/messages';
import { everyoneIn, type Scope } from '@sumikeshi/project';
import { warning, type Warning } from '@sumikeshi/text';
import { valuesIn } from '../formats/data.js';
import { readMembers, type Answers, type Question } from '../layers/layer1.js';
import { loadLayer2 } from '../layers/layer2.js';
import { finalScan } from '../layers/layer3.js';
import type { Page } from '../output/page.js';
import { findTraces, type PageText } from './traces.js';

/** A user's template may have been copied from another client's proposal. All pages share their tags and styles, which quote no one. */
function textOfTemplate(source: string): PageText {
  const { passages } = readHtml(source);
  const only = (isWanted: (kind: HtmlPart['kind']) => boolean): string => {
    const units = source.replace(/[^\n]/g, ' ').split('');
    for (const { start, end } of passages.flatMap(({ kind, pieces }) => (isWanted(kind) ? pieces : [])))
      for (let at = start; at < end; at++) units[at] = source[at]!;
    return units.join('');
  };
  return { text: only((kind) => kind !== 'markup'), prose: only((kind) => kind === 'text' || kind === 'comment') };
}

/** What the page could not be compared with. */
function gapsIn(answers: Answers): Warning[] {
  const others = answers.scope.members.filter(({ current }) => !current);
  const isRead = (name: string): boolean =>
    answers.texts.some(({ member, isWhole }) => member.name === name && isWhole);
  return [
    // That one tells what a review will do about it.
    ...answers.warnings.filter(({ code }) => code !== 'harness-mem-listed-in-part'),
    ...answers.gaps(),
    ...others
      .filter(({ name }) => !isRead(name))
      .map((member) => aboutMember(member, warning('not-compared', CLIENT_PAGE.notCompared))),
    ...(others.length === 0 ? [warning('not-compared', CLIENT_PAGE.noOthers)] : []),
  ];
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
  const contents = scope.members.flatMap((member) => (member.current ? [] : [...answers.contentsOf(member)]));

  const template = page.template.builtIn === undefined ? textOfTemplate(page.template.source) : undefined;
  const traces = findTraces(scope, layer2, contents, [...valuesIn(page.data), ...(template ? [template] : [])]);
  const options: ScanOptions = {
    findMore: (text) => traces.get(text) ?? [],
    // Hiding too much costs a black bar, but here it would cost the page, and an ordinary word may have no other.
    findNames: (text) => layer2.names.others.findSpans(text).filter((span) => !isInOrdinaryWord(text, span)),
    // Nothing has been taken for a name on this page, so a long word is no sign of one that was missed.
    allowCommonWords: true,
    isCommonKatakana: () => true,
  };
  return {
    findings: [
      ...finalScan(layer2, { data: { template: template?.text } }, options),
      ...finalScan(layer2, { data: page.data, page }, options),
    ],
    warnings: [...gapsIn(answers), ...layer2.warnings],
    nerUnavailable: layer2.nerUnavailable,
  };
}
