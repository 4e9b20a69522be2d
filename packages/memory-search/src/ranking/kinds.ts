import { formatOf, holdsDecisions } from '../files/finding/file-kinds.js';
import { isDecision } from '../markdown/records.js';
import type { Content, Kind } from '../source.js';

export function kindsOf({ commit, location = '', decided, title }: Content): Kind[] {
  if (commit !== undefined) return ['commit'];
  const kinds: Kind[] = formatOf(location) === 'document' ? ['document'] : [];
  if (decided !== undefined || holdsDecisions(location) || isDecision(title)) kinds.push('decision');
  return kinds.length > 0 ? kinds : ['note'];
}
