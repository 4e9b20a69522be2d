import { subtractRanges, type Range } from '@sumikeshi/text';
import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import { type Finding } from './finding.js';

/** The length at which the final scan blocks a run. */
const LONG_RUN = 5;
const RUNS = new RegExp(`[ァ-ヶー]{${LONG_RUN},}`, 'g');

/** The long katakana runs that would still show once `hidden` is gone and are not common, less their allowed words. */
export function findUnknownKatakana(text: string, hidden: readonly Range[], allowed: readonly Range[]): Finding[] {
  const isUncommon = ({ start, end }: Range): boolean => !isCommonKatakana(text.slice(start, end));
  const runs = Array.from(text.matchAll(RUNS), ({ index, 0: run }) => ({
    start: index,
    end: index + run.length,
    type: 'name',
    reason: 'unknown-katakana',
  }));
  const unknown = subtractRanges(runs, hidden).filter((run) => run.end - run.start >= LONG_RUN && isUncommon(run));
  return subtractRanges(unknown, allowed).filter(isUncommon);
}
