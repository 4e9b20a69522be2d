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
  readonly because: string;
  /** Given when it is one of the user's own dictionaries, which `dict remove` can edit. */
  readonly dictionary?: OwnDictionary;
  hides(word: string): boolean;
}

/** Why no list of words can free what one of these rules hides. */
export const BEYOND_ALLOW: Readonly<Record<string, string>> = {
  'private-block': 'it is a private block',
  'withheld-passage': "its project's review withholds it. Its line is under withheld in sumikeshi-review.yaml",
  credential: 'it is a credential, and a rule file is no place for one',
  'contact-detail': 'it is a contact detail, which is always hidden',
};

function listing(project: Project, because: string, entries: readonly DictionaryEntry[]): Hider {
  let compiled: Dictionary | undefined;
  return {
    because,
    hides: (word) => (compiled ??= compileNames([entries], workCacheOf(project))).findSpans(word).length > 0,
  };
}

function matching(because: string, patterns: readonly string[]): Hider {
  return { because, hides: (word) => findUserPatterns(word, patterns, []).length > 0 };
}

const BECAUSE: Readonly<Record<Exclude<NameSource['kind'], 'dictionary'>, string>> = {
  member: 'it has the name or path of a member of a group',
  'member-dictionary': "a member's own dictionary lists it",
  'member-own-names': "a member's own.names has it",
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
      matching("it matches one of a member's hide.patterns", patterns),
    ];
  } catch (error) {
    if (!(error instanceof SumikeshiError)) throw error;
    const because = "the groups file or a member's rule file may list it, and cannot be read (run `sumikeshi doctor`)";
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
      ...listing(project, `${dictionary.label} lists it or a part of it`, dictionary.entries),
      dictionary,
    })),
    matching('it matches one of hide.patterns in sumikeshi.yaml', scope.policy.hide.patterns),
    ...ofMembers(scope),
    listing(
      project,
      "own.names has it, so it shows in this project's own text only",
      ownNames.map((name) => entryOfOwnName(name)),
    ),
  ];
}
