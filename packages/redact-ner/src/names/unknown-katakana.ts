import type { Range } from '@sumikeshi/text';
import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import type { AllowList } from './allow-list.js';
import { subtractRanges, type Finding } from './finding.js';

/** The length at which the final scan blocks a run. */
const LONG_RUN = 5;
const RUN = /[ァ-ヶー]+/g;

/**
 * The long katakana runs that would still show once `hidden` is gone, and that are neither common nor allowed.
 * Allowed words inside such a run are spared, unless what they leave showing would itself be such a run.
 */
export function findUnknownKatakana(
  text: string,
  hidden: readonly Range[],
  allowed: readonly Range[],
  allowList: AllowList,
): Finding[] {
  const isUnknown = ({ start, end }: Range): boolean => {
    if (end - start < LONG_RUN) return false;
    const run = text.slice(start, end);
    return !allowList.has(run) && !isCommonKatakana(run);
  };
  const runs: Finding[] = [];
  for (const { index, 0: run } of text.matchAll(RUN)) {
    if (run.length < LONG_RUN) continue;
    runs.push({ start: index, end: index + run.length, type: 'name', reason: 'unknown-katakana' });
  }
  const unknown = subtractRanges(runs, hidden).filter(isUnknown);
  const besideAllowed = subtractRanges(unknown, allowed);
  return [...besideAllowed, ...subtractRanges(unknown, besideAllowed).filter(isUnknown)];
}
