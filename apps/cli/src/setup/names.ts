import { DICT, joined, STARTERS, type Wording } from '@sumikeshi/messages';
import {
  addNames,
  type AddedNames,
  type AddOptions,
  type DictionaryEntry,
  type NewName,
  type Suggestion,
} from '@sumikeshi/pipeline';
import { keepingOutOfGit } from '@sumikeshi/setup';
import { printable } from '@sumikeshi/text';
import type { Session } from '../session.js';
import { tick } from './prompts.js';

/** The flags that say which dictionary is meant. */
export type TargetFlags = { readonly global?: boolean; readonly dict?: string };

export function targetOf(session: Session, { global, dict }: TargetFlags): AddOptions {
  return { global, dictionaryFile: dict, starter: session.say(STARTERS.dictionary) };
}

export function describeEntry(session: Session, { name, aliases, marker, ruleId }: DictionaryEntry): string {
  const names = aliases?.length ? DICT.withAliases(name, aliases.join(', ')) : name;
  return printable(`${session.say(names)} → ${marker}  ${ruleId}`);
}

export async function printAdded(session: Session, { additions, label }: AddedNames): Promise<void> {
  await session.printLines(additions.map(({ outcome, entry }) => DICT[outcome](describeEntry(session, entry))));
  const written = additions.filter(({ outcome }) => outcome !== 'already-listed');
  session.note(DICT.written(written.length, label));
}

export async function saveNames(session: Session, names: readonly NewName[], flags: TargetFlags): Promise<void> {
  await keepingOutOfGit(session, flags.dict, async () =>
    printAdded(session, await addNames(session.project, names, targetOf(session, flags))),
  );
}

export function describeSuggestion(session: Session, suggestion: Suggestion): string {
  const { name, type, count, evidence, clientOf, projects } = suggestion;
  const label = (member: string): Wording => (member === '.' ? DICT.thisProject : member);
  const whose =
    clientOf === undefined
      ? DICT.foundIn(joined(projects.map(label), ', '))
      : DICT[evidence.includes('review') ? 'clientOf' : 'likelyClientOf'](label(clientOf));
  const line = DICT.suggestion(DICT[type], name, whose, evidence.join(', ') || DICT.guess);
  return printable(`${String(count).padStart(4)}  ${session.say(line)}`);
}

/** Offers the suggestions, and adds those that are ticked. */
export async function tickNames(
  session: Session,
  suggestions: readonly Suggestion[],
  flags: TargetFlags,
  startsTicked: (suggestion: Suggestion) => boolean = () => false,
): Promise<void> {
  if (suggestions.length === 0) return session.note(DICT.noSuggestions);
  const choices = suggestions.map((value) => ({
    value,
    name: describeSuggestion(session, value),
    short: value.name,
    description: value.example,
    checked: startsTicked(value),
  }));
  const ticked = await tick(session, DICT.askNames, choices);
  return ticked.length === 0 ? session.note(DICT.nothingAdded) : saveNames(session, ticked, flags);
}
