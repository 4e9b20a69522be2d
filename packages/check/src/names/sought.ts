import { basename } from 'node:path';
import { doubtsAboutOwnIds, loadDeclaredNames, outsideOwnNames, spellingsOf, stepsOf } from '@sumikeshi/declared-names';
import { workCacheOf, type Scope } from '@sumikeshi/project';
import { compileDictionary, identityOf, type Dictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import { isCutFromWords } from '@sumikeshi/redact-ner';
import { mainCheckoutOf, mergeSpans, type Range, type Span } from '@sumikeshi/text';
import type { NameRule } from '../finding.js';
import { chanceAmong, isOrdinaryPhrase, latinWordsOf } from './by-chance.js';
import { coinedWordsOf, partsOf } from './parts.js';
import { loadReviewedNames } from './reviewed.js';

export interface NameMatch extends Range {
  readonly rule: NameRule;
}

/** The other clients that must not be in this repository. */
export interface Sought {
  /** How many dictionary entries, members' names and reviewed names they come from. */
  readonly count: number;
  /** In order, and not overlapping. */
  find(text: string): NameMatch[];
}

const PART = 'part-of-name';

function ruleOf({ type, reason }: Span): NameRule {
  if (reason === 'review') return 'reviewed-name';
  if (type !== 'project') return 'listed-name';
  return reason === PART ? PART : 'member-name';
}

/**
 * The declared names that are not this project's own, the words that people shorten them to, and the other members'
 * reviewed names. `isChanging` tells which files the checked commits change.
 */
export function loadSought(scope: Scope, isChanging: (path: string) => boolean): Sought {
  const { project, policy } = scope;
  const { own, others, members } = loadDeclaredNames(scope);
  doubtsAboutOwnIds(scope).forEach((warning) => project.onWarning(warning));

  // A folder that is named after this project's client, or after the user, gives no other client away.
  const ownNames = [...own.entries.flatMap(spellingsOf), ...stepsOf(project.home)];
  const ownFolders = new Set(ownNames.map(identityOf));
  const ownLabels = members.filter(({ name }) => ownFolders.has(identityOf(basename(name)))).map(({ label }) => label);
  const isOwnFolder = ({ type, marker }: Pick<Span, 'type' | 'marker'>, name: string): boolean =>
    type === 'project' && (ownLabels.includes(marker) || ownFolders.has(identityOf(name)));
  const entries = others.entries.filter((entry) => !isOwnFolder(entry, entry.name));

  const ours = [...ownNames, basename(mainCheckoutOf(project.root) ?? project.root)];
  const ourWords = [...ours, ...ours.flatMap(latinWordsOf), ...coinedWordsOf(project, ours)];
  const harmless = new Set([...ourWords, ...policy.allow].map(identityOf));
  const cache = workCacheOf(project);
  const words = partsOf(project, entries)
    .filter((word) => !harmless.has(identityOf(word)))
    .map((name): DictionaryEntry => ({ ruleId: PART, type: 'project', name, marker: '[Entity]' }));
  // Nearly every text has neither a name nor a part of one, and one pass over it tells that.
  const either = words.length === 0 ? undefined : compileDictionary([entries, words], { cache });
  let parts: Dictionary | undefined;
  const findListed = (text: string): [names: Span[], parts: Span[]] => {
    if (either === undefined) return [others.findSpans(text), []];
    if (either.findSpans(text).length === 0) return [[], []];
    parts ??= compileDictionary([words], { cache });
    return [others.findSpans(text), parts.findSpans(text).filter((span) => !isCutFromWords(text, span))];
  };

  const reviewed = loadReviewedNames(
    project,
    members.filter(({ label }) => !ownLabels.includes(label)),
    isChanging,
  );
  const isAnothers = (word: string): boolean => !harmless.has(identityOf(word)) && own.findSpans(word).length === 0;
  const findAll = (text: string): Span[] => {
    const [names, partsOfNames] = findListed(text);
    const inReviews = reviewed.find(text).filter(({ start, end }) => isAnothers(text.slice(start, end)));
    return mergeSpans([...names, ...outsideOwnNames(text, mergeSpans([...partsOfNames, ...inReviews]), own)]);
  };

  const folders = new Map(entries.filter(({ type }) => type === 'project').map(({ name }) => [identityOf(name), name]));
  const isByChance = chanceAmong(entries.flatMap(spellingsOf));
  const isMeant = (text: string, span: Span): boolean => {
    const written = text.slice(span.start, span.end);
    if (isOwnFolder(span, written)) return false;
    const folder = ruleOf(span) === 'member-name' ? folders.get(identityOf(written)) : undefined;
    return !isByChance(text, span) && !(folder !== undefined && isOrdinaryPhrase(written, folder));
  };
  return {
    count: entries.length + reviewed.count,
    find: (text) =>
      findAll(text)
        .filter((span) => isMeant(text, span))
        .map((span) => ({ start: span.start, end: span.end, rule: ruleOf(span) })),
  };
}
