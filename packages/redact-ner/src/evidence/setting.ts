import { isAsSpelt, type KnownNames, type Mention } from '../forms/known-names.js';
import { withoutLegalForm } from '../names/marked/legal-forms.js';
import { phraseKey } from '../words/scripts.js';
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

/**
 * Whether the reader's own name is the one meant where another's is found too. The longer name wins: 田中商事 is not
 * the reader's own 田中. A short form or a reading that two names share may be either, so it stays hidden.
 */
function outranks(own: Mention, other: Mention): boolean {
  const nameOf = ({ known }: Mention): string => phraseKey(withoutLegalForm(known.name));
  const isLonger = own.end - own.start > other.end - other.start;
  return own.end >= other.end && (isAsSpelt(own) || isLonger || nameOf(own) === nameOf(other));
}

export function findMentions(words: Words, { projects, home, listed, ownNames, claim }: Setting): Mentions {
  const atHome = home?.findMentions(words, { atHome: true }) ?? [];
  const own = ownNames?.find(words, { atHome: claim !== undefined }) ?? [];
  const others = projects.filter((project) => project !== home);
  const findOthers = (options: { readonly atHome: boolean }): Mention[] => [
    ...(listed?.find(words, options) ?? []),
    ...others.flatMap((project) => project.findMentions(words, options)),
  ];
  const foreign = findOthers({ atHome: false });
  if (claim === undefined) return { own: [], ours: [], foreign: [...atHome, ...foreign, ...own] };
  const ownAt = new Map<number, Mention[]>();
  for (const mention of own)
    for (let at = mention.start; at < mention.end; at++) ownAt.set(at, [...(ownAt.get(at) ?? []), mention]);
  const isOwn = (other: Mention): boolean => ownAt.get(other.start)?.some((each) => outranks(each, other)) === true;
  // Another's name that is also a word is not looked for here, but where the reader's short form stands it is a name.
  const shared = own.every(isAsSpelt) ? [] : findOthers({ atHome: true }).filter(({ start }) => ownAt.has(start));
  return { own, ours: atHome, foreign: [...foreign, ...shared].filter((other) => !isOwn(other)) };
}

/** Whether the reader claims what only the reader's project has, and this is such a text. */
export function isOnlyOurs(text: string, { projects, home, claim }: Setting): boolean {
  if (claim?.unlisted !== true || text === '' || home?.has(text) !== true) return false;
  return projects.every((other) => other === home || !other.has(text));
}
