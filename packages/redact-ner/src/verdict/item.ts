import type { Range } from '@sumikeshi/text';
import { isFormOfDeclared, isUnlistedName } from './candidate.js';
import { keyWordOf } from './own.js';
import { isDependency } from './public/dependencies.js';
import { isOpenToReview, type Decision } from './rules.js';
import type { Subject } from './subject.js';

/** One thing that is hidden, for a caller that has more to decide about it. */
export interface Item extends Range {
  readonly rule: string;
  readonly type: string;
  readonly reason: string;
  /** A review could have kept it. */
  readonly isGuess: boolean;
  /** As it reads, folded and without a legal form. */
  readonly word: string;
  /** What it is, or holds, to someone other than the reader. A short form or a reading counts. */
  readonly knownAs: 'declared-name' | 'sure-name' | 'dependency' | undefined;
}

function knownAs(decision: Decision, text: Subject): Item['knownAs'] {
  const { projects, lists } = text.setting;
  if (decision.kind === 'declared-name') return 'declared-name';
  if (decision.kind === 'guess')
    return isDependency(text.words!, decision, projects, lists!) ? 'dependency' : undefined;
  const names = (isUnlistedName(decision) ? [decision] : text.namesIn(decision)).filter(
    ({ whose }) => whose === 'other',
  );
  if (names.length === 0) return undefined;
  return names.some(isFormOfDeclared) ? 'declared-name' : 'sure-name';
}

export function toItem(decision: Decision, text: Subject): Item {
  const { start, end, rule, type, reason } = decision;
  return {
    ...text.folded.sourceRange(start, end),
    rule,
    type,
    reason,
    isGuess: isOpenToReview(decision),
    word: keyWordOf(decision, text),
    knownAs: knownAs(decision, text),
  };
}
