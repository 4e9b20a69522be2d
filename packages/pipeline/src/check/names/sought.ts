import { basename } from 'node:path';
import { mainCheckoutOf } from '@sumikeshi/memory-search';
import { compileDictionary, identityOf, type DictionaryEntry } from '@sumikeshi/redact-dict';
import type { Range, Span } from '@sumikeshi/text';
import { membersEntries } from '../../dictionary/load-dictionary.js';
import { memberEntries, stepsOf } from '../../dictionary/member-names.js';
import { ownEntries } from '../../dictionary/own-entries.js';
import {
  divideEntries,
  doubtsAboutOwnIds,
  ownershipOf,
  spellingsOf,
  withoutRuleIds,
} from '../../dictionary/own-names.js';
import { everyMember } from '../../project/groups.js';
import { loadMemberSecrets } from '../../project/member-policies.js';
import { loadMembers } from '../../project/members.js';
import type { Policy } from '../../project/policy.js';
import type { Project } from '../../project/project.js';
import { workCacheOf } from '../../project/work-cache.js';
import type { NameRule } from '../finding.js';
import { chanceAmong, isOrdinaryPhrase, latinWordsOf } from './by-chance.js';
import { leadingWordsOf } from './leading-words.js';

export interface NameMatch extends Range {
  readonly rule: NameRule;
}

/** The other clients that must not be in this repository. */
export interface Sought {
  /** How many dictionary entries and members' names they come from. */
  readonly count: number;
  /** In order, and not overlapping. */
  find(text: string): NameMatch[];
}

/** The rule id of a leading word. A member's name is its own rule id, so that a match tells which folder it is. */
const PART = '';

function entryOf(name: string, type: DictionaryEntry['type'], ruleId: string): DictionaryEntry {
  return { ruleId, type, name, marker: '[Entity]' };
}

function ruleOf({ type, reason }: Span): NameRule {
  if (type !== 'project') return 'listed-name';
  return reason === PART ? 'part-of-name' : 'member-name';
}

/** Every listed name, and the other members of every group with their own clients, less what is this project's own. */
export function loadSought(project: Project, policy: Policy): Sought {
  const members = loadMembers(project, everyMember(project));
  // A worktree can be anywhere, and the folders between it and a member are no client's.
  const main = { ...project, root: mainCheckoutOf(project.root) ?? project.root };
  const listed = [...ownEntries(project), ...membersEntries(project, members)].flat();
  const ownNames = policy.own.names;
  doubtsAboutOwnIds(project, ownNames).forEach((warning) => project.onWarning(warning));

  const theirs = withoutRuleIds(loadMemberSecrets(project, members).names, { entries: listed });
  const names = [...listed, ...theirs.map((name) => entryOf(name, 'client', 'members-own'))];
  const divided = divideEntries(project, names, ownNames);
  const ours = [...divided.claims.flatMap(spellingsOf), basename(main.root)];
  const notMembers = new Set([...ours, ...stepsOf(project.home)].map(identityOf));
  const isOurs = ({ name }: { readonly name: string }): boolean => notMembers.has(identityOf(basename(name)));
  const folders = memberEntries(
    main,
    members.filter((member) => !isOurs(member)),
  )
    .filter((entry) => !isOurs(entry))
    .map((entry) => ({ ...entry, ruleId: entry.name }));

  const others = [...divided.others, ...folders];
  const harmless = new Set([...ours.flatMap(latinWordsOf), ...stepsOf(project.home), ...policy.allow].map(identityOf));
  const parts = [...new Set(others.flatMap(leadingWordsOf))]
    .filter((word) => !harmless.has(identityOf(word)))
    .map((word) => entryOf(word, 'project', PART));

  const compiled = compileDictionary([names, folders, parts], { cache: workCacheOf(project) });
  const all = ownershipOf(project, compiled, { ownNames }).othersOnly;
  const isByChance = chanceAmong(others.flatMap(spellingsOf));
  const isMeant = (text: string, span: Span): boolean =>
    !isByChance(text, span) &&
    !(ruleOf(span) === 'member-name' && isOrdinaryPhrase(text.slice(span.start, span.end), span.reason));
  return {
    count: others.length,
    find: (text) =>
      all
        .findSpans(text)
        .filter((span) => isMeant(text, span))
        .map((span) => ({ start: span.start, end: span.end, rule: ruleOf(span) })),
  };
}
