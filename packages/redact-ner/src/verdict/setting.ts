import { ProjectEvidence } from '../evidence/evidence.js';
import type { KnownNames } from '../forms/known-names.js';
import { knownNamesOf } from '../forms/listed-names.js';
import type { NameParts } from '../names/name-finder.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { AllowList } from './allow-list.js';
import type { JudgeOptions } from './options.js';

/** What holds for every text of an output. */
export interface Setting {
  readonly options: JudgeOptions;
  /** Both are undefined without the tokenizer, and then no name is looked for. */
  readonly parts: NameParts | undefined;
  readonly lists: WordLists | undefined;
  readonly allow: AllowList;
  readonly projects: readonly ProjectEvidence[];
  /** The declared names of others, and of the reader. */
  readonly listed: KnownNames | undefined;
  readonly ownNames: KnownNames | undefined;
  readonly unlisted: boolean;
}

export function settingOf(parts: NameParts | undefined, options: JudgeOptions): Setting {
  const { allow, projects = [], listed, own } = options;
  return {
    options,
    parts,
    lists: parts?.finder.lists,
    allow: AllowList.of(allow),
    projects: projects.map(ProjectEvidence.of),
    listed: knownNamesOf(listed, parts),
    ownNames: knownNamesOf(own?.names, parts),
    unlisted: own?.unlisted === true,
  };
}
