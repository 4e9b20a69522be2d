// What `own` covers. It applies only in the reader's own text.
import type { Range } from '@sumikeshi/text';
import { findingAt, partsIn } from '../names/finding.js';
import { withoutLegalForm } from '../names/legal-forms.js';
import { isUnlistedName, type Candidate } from './candidate.js';
import type { Subject } from './subject.js';

/** Whether it is someone else's name, or has one in it. Names are not looked for inside an address until this is asked. */
function holdsOthers(candidate: Candidate, text: Subject): boolean {
  if (findingAt(text.others, candidate.start, candidate.end) !== undefined) return true;
  return !isUnlistedName(candidate) && text.namesIn(candidate).some(({ whose }) => whose === 'other');
}

/** The reader's own names in a candidate. A host or an id that is named after the reader's own company is covered whole. */
export function ownPartsOf(candidate: Candidate, text: Subject): boolean | readonly Range[] {
  if (!text.isOurs || candidate.whose === 'other') return false;
  if (candidate.whose === 'own') return true;
  if (isUnlistedName(candidate)) return partsIn(text.own, candidate);
  const isReviewed = candidate.kind === 'review-hides';
  if (!(isReviewed || candidate.kind === 'identifier') || holdsOthers(candidate, text)) return false;
  const covers = ({ whose, start, end }: Candidate): boolean =>
    whose === 'own' && start <= candidate.start && end >= candidate.end;
  if (isReviewed && text.certain.some(covers)) return true;
  if (isReviewed && candidate.type !== 'id') return false;
  return text.namesIn(candidate).some(({ whose, type }) => whose === 'own' && type !== 'person');
}

/** What projects are asked whether they have. One may write a company with its legal form, and another without. */
export function keyWordOf(candidate: Candidate, text: Subject): string {
  return isUnlistedName(candidate) ? withoutLegalForm(text.wordOf(candidate)) : text.wordOf(candidate);
}

/** With `own.unlisted`, whether the reader's project has this very text, and no other project does. */
export function isOnlyOurs(candidate: Candidate, text: Subject): boolean {
  const { home, setting } = text;
  if (!text.isOurs || !setting.unlisted || candidate.span !== undefined || holdsOthers(candidate, text)) return false;
  const word = keyWordOf(candidate, text);
  return word !== '' && home!.has(word) && setting.projects.every((other) => other === home || !other.has(word));
}
