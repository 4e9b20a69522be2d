import type { KnownNames, Mention } from '../forms/known-names.js';
import type { Words } from '../words/words.js';
import type { ProjectEvidence } from './evidence.js';

/** Everything outside one text that bears on it. */
export interface Setting {
  readonly projects: readonly ProjectEvidence[];
  /** The project that the text comes from, if that is known. */
  readonly home: ProjectEvidence | undefined;
  /** The dictionary's names, but for the reader's own. */
  readonly listed: KnownNames | undefined;
  readonly ownNames: KnownNames | undefined;
  /** Given for the reader's own text. With `unlisted`, whatever only the reader's project has may stay too. */
  readonly claim: { readonly unlisted: boolean } | undefined;
}

/** The known names in a text, by whose they are. They may overlap. */
export interface Mentions {
  /** In the reader's own text, the reader's own names. */
  readonly own: Mention[];
  /** In the reader's own text, the other sure names of the reader's project. */
  readonly ours: Mention[];
  readonly foreign: Mention[];
}

export function findMentions(words: Words, { projects, home, listed, ownNames, claim }: Setting): Mentions {
  const atHome = home?.findMentions(words, { atHome: true }) ?? [];
  const own = ownNames?.find(words, { atHome: claim !== undefined }) ?? [];
  const foreign = [
    ...(listed?.find(words, { atHome: false }) ?? []),
    ...projects.flatMap((project) => (project === home ? [] : project.findMentions(words, { atHome: false }))),
  ];
  if (claim === undefined) return { own: [], ours: [], foreign: [...atHome, ...foreign, ...own] };
  // The longer name is the one meant: 田中商事 is not the reader's own 田中.
  const ownEnds = new Map<number, number>();
  for (const { start, end } of own)
    for (let at = start; at < end; at++) ownEnds.set(at, Math.max(end, ownEnds.get(at) ?? 0));
  return { own, ours: atHome, foreign: foreign.filter(({ start, end }) => end > (ownEnds.get(start) ?? 0)) };
}

/** Whether the reader claims what only the reader's project has, and this is such a text. */
export function isOnlyOurs(text: string, { projects, home, claim }: Setting): boolean {
  if (claim?.unlisted !== true || text === '' || home?.has(text) !== true) return false;
  return projects.every((other) => other === home || !other.has(text));
}
