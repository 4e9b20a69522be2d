import type { Project } from '@sumikeshi/project';
import { hideWord, type ReviewKind } from '@sumikeshi/review';
import { scopeOf } from '../layers/layer1.js';
import { listPassages } from './listing.js';

/** Hides a word wherever this project has it. No later reply undoes this. */
export async function hideInReview(project: Project, word: string, kind: ReviewKind = 'company'): Promise<void> {
  const listing = kind === 'secret' ? await listPassages(scopeOf(project, undefined)) : undefined;
  await hideWord(project, word, kind, listing?.passagesOf(listing.scope.members[0]!));
}
