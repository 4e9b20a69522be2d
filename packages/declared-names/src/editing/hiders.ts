import { HIDING_CAUSES, type Message } from '@sumikeshi/messages';
import {
  everyoneIn,
  findUserPatterns,
  loadScope,
  ownDictionaries,
  workCacheOf,
  type OwnDictionary,
  type Project,
  type Scope,
} from '@sumikeshi/project';
import type { Dictionary, DictionaryEntry } from '@sumikeshi/redact-dict';
import { findPatterns } from '@sumikeshi/redact-ner';
import { SumikeshiError } from '@sumikeshi/text';
import { compileNames } from '../compile-names.js';
import { entryOfOwnName, withoutRuleIds } from '../own-names.js';
import { loadSources, type NameSource } from '../sources.js';

/** Something that hides a word, and that `allow` cannot or must not overrule. */
export interface Hider {
  /** Ends a sentence about the word, and holds no name. */
  readonly because: Message;
  /** Given when it is one of the user's own dictionaries, which `dict remove` can edit. */
  readonly dictionary?: OwnDictionary;
  hides(word: string): boolean;
}

/** Why no list of words can free what one of these rules hides. */
export const BEYOND_ALLOW: Readonly<Record<string, Message>> = {
  'private-block': HIDING_CAUSES.privateBlock,
  'withheld-passage': HIDING_CAUSES.withheld,
  credential: HIDING_CAUSES.credential,
  'contact-detail': HIDING_CAUSES.contactDetail,
};

function listing(project: Project, because: Message, entries: readonly DictionaryEntry[]): Hider {
  let compiled: Dictionary | undefined;
  return {
    because,
    hides: (word) => (compiled ??= compileNames([entries], workCacheOf(project))).findSpans(word).length > 0,
  };
}

function matching(because: Message, patterns: readonly string[]): Hider {
  return { because, hides: (word) => findUserPatterns(word, patterns, []).length > 0 };
}

const BECAUSE: Readonly<Record<Exclude<NameSource['kind'], 'dictionary'>, Message>> = {
  member: HIDING_CAUSES.holdsMember,
  'member-dictionary': HIDING_CAUSES.memberDictionary,
  'member-own-names': HIDING_CAUSES.memberOwnNames,
};

/** Every group counts, since one list of allowed words serves them all. */
function ofMembers(scope: Scope): Hider[] {
  try {
    const members = everyoneIn(scope);
    const patterns = members.flatMap(({ settings }) => settings.patterns);
    return [
      ...loadSources(scope, members).flatMap(({ kind, entries }) =>
        kind === 'dictionary' ? [] : listing(scope.project, BECAUSE[kind], entries),
      ),
      matching(HIDING_CAUSES.memberPattern, patterns),
    ];
  } catch (error) {
    if (!(error instanceof SumikeshiError)) throw error;
    const because = HIDING_CAUSES.rulesUnreadable;
    return [{ because, hides: () => true }];
  }
}

/** All that hides a word whatever name detection says of it. `file` is a dictionary to count beside the usual ones. */
export function loadHiders(project: Project, file?: string): Hider[] {
  const scope = loadScope(project);
  const named = file === undefined ? [] : ownDictionaries(project, file);
  const dictionaries = [...named, ...ownDictionaries(project).filter(({ path }) => path !== named[0]?.path)];
  const ownNames = withoutRuleIds(
    scope.policy.own.names,
    dictionaries.map(({ entries }) => entries),
  );
  return [
    ...['credential', 'contact-detail'].map((rule) => ({
      because: BEYOND_ALLOW[rule]!,
      hides: (word: string) => findPatterns(word).some((span) => span.rule === rule),
    })),
    ...dictionaries.map((dictionary) => ({
      ...listing(project, HIDING_CAUSES.listed(dictionary.label), dictionary.entries),
      dictionary,
    })),
    matching(HIDING_CAUSES.pattern, scope.policy.hide.patterns),
    ...ofMembers(scope),
    listing(
      project,
      HIDING_CAUSES.ownName,
      ownNames.map((name) => entryOfOwnName(name)),
    ),
  ];
}
