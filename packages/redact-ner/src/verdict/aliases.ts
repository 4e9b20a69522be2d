import { wikiLinksIn } from '@sumikeshi/document';
import type { Range } from '@sumikeshi/text';
import { findingAt, joinFindings, partsIn } from '../names/finding.js';
import type { Candidate } from './candidate.js';
import type { Subject } from './subject.js';

const lengthOf = ({ start, end }: Range): number => end - start;

/** A wiki link gives one page two names. If one is mostly a hidden name, the other is that name too. */
export function findAliases(text: Subject, hidden: readonly Candidate[]): Candidate[] {
  const links = wikiLinksIn(text.folded.text);
  if (links.length === 0) return [];
  const names = joinFindings(hidden);
  const aliasOf = (page: Range, alias: Range): Candidate[] => {
    const parts = partsIn(names, page);
    if (parts.reduce((sum, part) => sum + lengthOf(part), 0) * 2 < lengthOf(page) || parts.length === 0) return [];
    const { type, kind } = findingAt(names, page.start, page.end)!;
    return lengthOf(alias) === 0
      ? []
      : [{ ...alias, type, reason: 'alias', kind: kind === 'guess' ? kind : 'sure-name' }];
  };
  return text.outsidePatterns(
    links.flatMap(([first, second]) => [...aliasOf(first, second), ...aliasOf(second, first)]),
  );
}
