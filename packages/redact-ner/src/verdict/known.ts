import type { ProjectEvidence } from '../evidence/evidence.js';
import { isAsSpelt, type FindOptions, type Mention } from '../forms/known-names.js';
import { withoutLegalForm } from '../names/legal-forms.js';
import { phraseKey } from '../words/scripts.js';
import type { Words } from '../words/words.js';
import type { Candidate } from './candidate.js';
import type { Setting } from './setting.js';

type Known = Candidate & Mention;

function sure(mentions: readonly Mention[] = [], whose?: Candidate['whose'], project?: ProjectEvidence): Known[] {
  return mentions.map((mention) => ({ ...mention, kind: 'sure-name', whose, project }));
}

/**
 * Whether the reader's own name is the one meant where another's is found too. The longer name wins: 田中商事 is not
 * the reader's own 田中. A short form or a reading that two names share may be either, so it is the other's too.
 */
function outranks(own: Mention, other: Mention): boolean {
  const nameOf = ({ known }: Mention): string => phraseKey(withoutLegalForm(known.name));
  const isLonger = own.end - own.start > other.end - other.start;
  return own.end >= other.end && (isAsSpelt(own) || isLonger || nameOf(own) === nameOf(other));
}

/** Where a text has a form of a declared name, or a name that is sure in some project, and whose each is. They may overlap. */
export function findKnownNames(
  words: Words,
  { projects, listed, ownNames }: Setting,
  { home, isOurs }: { readonly home: ProjectEvidence | undefined; readonly isOurs: boolean },
  settled?: FindOptions['settled'],
): Candidate[] {
  const atHome = sure(home?.findMentions(words, { atHome: true, settled }), undefined, home);
  const own = sure(ownNames?.find(words, { atHome: isOurs }), 'own');
  const findOthers = (options: FindOptions): Known[] => [
    ...sure(listed?.find(words, options), 'other'),
    ...projects.flatMap((each) => (each === home ? [] : sure(each.findMentions(words, options), 'other', each))),
  ];
  const others = findOthers({ atHome: false, settled });
  if (!isOurs) return [...atHome, ...others, ...own];
  const ownAt = new Map<number, Mention[]>();
  for (const mention of own)
    for (let at = mention.start; at < mention.end; at++) ownAt.set(at, [...(ownAt.get(at) ?? []), mention]);
  // Another's name that is also a word is not looked for here, but where the reader's short form stands it is a name.
  const shared = own.every(isAsSpelt) ? [] : findOthers({ atHome: true }).filter(({ start }) => ownAt.has(start));
  const isMeant = (other: Mention): boolean => !ownAt.get(other.start)?.some((each) => outranks(each, other));
  return [...[...others, ...shared].filter(isMeant), ...atHome, ...own];
}
