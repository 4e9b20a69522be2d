import { memberEntries } from '@sumikeshi/declared-names';
import { everyoneIn, thisProjectIn, type Scope, type ScopedMember } from '@sumikeshi/project';
import { compileDictionary } from '@sumikeshi/redact-dict';
import type { Verdict } from '@sumikeshi/redact-ner';
import { applySpans, mergeSpans, subtractRanges, type Range, type Span } from '@sumikeshi/text';
import { fieldsOf, isWord, type Passage } from '../passage.js';
import { toSpan } from '../stored/hidden-words.js';
import { folderOf } from '../stored/load.js';

/** A passage as a reviewer gets it. */
export interface RequestedPassage {
  readonly id: string;
  readonly text: string;
  /** What would be hidden on a guess, and what the reviewer may therefore keep. */
  readonly guesses: readonly string[];
}

/** Gives the itemised verdicts on the fields of a member's passage, as another project would be shown them. */
export type Examine = (member: ScopedMember, passage: Passage, fields: readonly string[]) => readonly Verdict[];

/** Gives a function that finds the names of the user's other projects, which this member's answer does not cover. */
export function otherMembersFinder(scope: Scope, member: ScopedMember): (text: string) => Span[] {
  const root = folderOf(scope.project, member)!;
  const others = [...everyoneIn(scope), thisProjectIn(scope)]
    .filter((each) => folderOf(scope.project, each) !== root)
    .map((each) => ({ ...each, current: false, label: '[Entity]' }));
  return compileDictionary([memberEntries({ ...scope.project, root }, others)]).findSpans;
}

/** What `laidOut` puts before a path or a heading. */
export const CAPTION = /^(?:File:|#+) /;

function laidOut([location, ...rest]: readonly string[]): string {
  const headings = rest.slice(0, -1).filter((heading) => heading !== '');
  const caption = [location && `File: ${location}`, ...headings.map((each, at) => `${'#'.repeat(at + 1)} ${each}`)];
  return [...caption, rest.at(-1)].filter((line) => line !== '').join('\n');
}

function fieldAsSent(
  text: string,
  { items = [] }: Verdict,
  names: readonly Span[],
): { text: string; guesses: string[] } {
  const spansOf = (ranges: readonly Range[]): Span[] => mergeSpans(ranges.map((range) => toSpan(range, 'secret')));
  const masks = mergeSpans([...spansOf(items.filter(({ rule }) => rule === 'credential')), ...names]);
  const settled = spansOf(items.filter(({ isGuess }) => !isGuess));
  const guesses = subtractRanges(spansOf(items.filter(({ isGuess }) => isGuess)), masks)
    .filter((guess) => subtractRanges([guess], settled).length > 0)
    .map(({ start, end }) => text.slice(start, end).trim());
  return { text: applySpans(text, masks), guesses: guesses.filter(isWord) };
}

/** Gives a function that makes a member's passage ready to send, less its credentials and other members' names. */
export function requesterOf(
  scope: Scope,
  member: ScopedMember,
  examine: Examine,
): (passage: Passage) => RequestedPassage {
  const findOtherMembers = otherMembersFinder(scope, member);
  return (passage) => {
    const fields = fieldsOf(passage);
    const verdicts = examine(member, passage, fields);
    const sent = fields.map((text, at) => fieldAsSent(text, verdicts[at]!, findOtherMembers(text)));
    return {
      id: passage.id,
      text: laidOut(sent.map(({ text }) => text)),
      guesses: [...new Set(sent.flatMap(({ guesses }) => guesses))],
    };
  };
}
