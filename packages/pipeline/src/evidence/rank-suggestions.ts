import { identityOf } from '@sumikeshi/redact-dict';
import type { Sighting } from '@sumikeshi/redact-ner';

/** A likely name that no dictionary has. It is for the owner's eyes only. */
export interface Suggestion {
  readonly name: string;
  readonly type: 'client' | 'person';
  /** How often the notes have it, in any of its forms. */
  readonly count: number;
  /** The members that have it. The one that has it most often is first. */
  readonly projects: readonly string[];
  /** The name among the words around it, to recognise it by. */
  readonly example: string;
  /** What makes it sure, such as `legal-form` or `commit-author`. A guess has none. */
  readonly evidence: readonly string[];
  /** The member whose client it seems to be. */
  readonly clientOf?: string;
}

/** One place where a name was found. */
export interface Mention extends Omit<Sighting, 'start' | 'end'> {
  readonly written: string;
  readonly member: string;
  readonly example: string;
  /** Where it was found, if not in a note. */
  readonly fact?: string;
}

/** The evidence of a name that a review gives to its project's client. */
export const REVIEWED = 'review';

/** What ties a company to a project, and not just to its notes. */
const OWNERSHIP = ['remote-owner', 'package-scope'];
/** A supplier is named in passing, and a client again and again. */
const FEWEST_MENTIONS_OF_CLIENT = 3;

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return [...groups.values()];
}

function toSuggestion(mentions: readonly Mention[]): Suggestion {
  // The longest spelling has the legal form, and an entry for it also finds the others.
  const length = ({ written, derived }: Mention): number => (derived ? 0 : written.length);
  const best = mentions.reduce((longest, each) => (length(each) > length(longest) ? each : longest));
  const evidence = [...new Set(mentions.flatMap(({ evidence, fact }) => [evidence ?? [], fact ?? []].flat()))];
  const asPerson = mentions.filter(({ type }) => type === 'person').length;
  const isThing =
    evidence.includes(REVIEWED) ||
    evidence.includes('legal-form') ||
    (evidence.includes('introduced') && !evidence.includes('honorific'));
  return {
    name: best.derived ? best.name : best.written,
    type: asPerson * 2 >= mentions.length && !isThing ? 'person' : 'client',
    count: mentions.filter(({ fact }) => fact === undefined).length,
    projects: groupBy(mentions, ({ member }) => member)
      .sort((a, b) => b.length - a.length)
      .map(([first]) => first!.member),
    example: best.example,
    evidence,
  };
}

/** How strongly a name looks like its project's client. A product is named often too, but is not one. */
function claimOf({ type, evidence, count }: Suggestion): number {
  const isNamedAsCompany = evidence.includes('legal-form') || evidence.includes('honorific');
  const owns = evidence.some((each) => OWNERSHIP.includes(each));
  if (type !== 'client' || !(owns || (isNamedAsCompany && count >= FEWEST_MENTIONS_OF_CLIENT))) return 0;
  const signs = [isNamedAsCompany, owns, evidence.includes('author-domain')].filter(Boolean).length;
  return (1 + count) * 2 ** signs;
}

export function rankSuggestions(mentions: readonly Mention[]): Suggestion[] {
  const suggestions = groupBy(mentions, ({ name }) => identityOf(name))
    .filter((same) => same.some(({ type, evidence }) => type !== 'place' || evidence !== undefined))
    .map(toSuggestion)
    // A one-character entry would hide that character in every word.
    .filter(({ name }) => [...name].length > 1)
    .sort((a, b) => Number(b.evidence.length > 0) - Number(a.evidence.length > 0) || b.count - a.count);
  const reviewed = suggestions.filter(({ evidence }) => evidence.includes(REVIEWED));
  const claimants = suggestions.filter((each) => claimOf(each) > 0).sort((a, b) => claimOf(b) - claimOf(a));
  // Each project's first name comes before any other spelling, so that one screen has them all.
  const firsts = groupBy([...reviewed, ...claimants], ({ projects }) => projects[0]!).map(([likeliest]) => likeliest!);
  const clients = [...new Set([...firsts, ...reviewed])];
  return [
    ...clients.map((client) => ({ ...client, clientOf: client.projects[0]! })),
    ...suggestions.filter((each) => !clients.includes(each)),
  ];
}
