import { findLongKatakana, subtractRanges, type Range } from '@sumikeshi/text';
import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import { type Finding } from './finding.js';

/** The long katakana runs that would still show once `hidden` is gone and are not common, less their allowed words. */
export function findUnknownKatakana(text: string, hidden: readonly Range[], allowed: readonly Range[]): Finding[] {
  const isUncommon = ({ start, end }: Range): boolean => !isCommonKatakana(text.slice(start, end));
  const unknown = subtractRanges(findLongKatakana(text), hidden)
    .filter((left) => findLongKatakana(text.slice(left.start, left.end)).length > 0 && isUncommon(left))
    .map((run) => ({ ...run, type: 'name', reason: 'unknown-katakana' }));
  return subtractRanges(unknown, allowed).filter(isUncommon);
}
