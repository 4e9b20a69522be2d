import { inEnglish, REVIEW_FAULTS } from '@sumikeshi/messages';
import type { Policy } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import type { Settings } from '../consent.js';
import { claudeReviewer } from './claude.js';
import type { Reviewer } from './reviewer.js';

function serverModel({ model }: Policy['review']): string {
  if (model !== undefined) return model;
  throw SumikeshiError.of('invalid-settings', REVIEW_FAULTS.noModel);
}

/** Who would read the notes, for the person who is asked. A server without a model is an error. */
export function describeReviewer({ policy: { review } }: Settings): string {
  if (review.with !== 'claude') return inEnglish(REVIEW_FAULTS.server(serverModel(review), review.with));
  return inEnglish(review.model === undefined ? REVIEW_FAULTS.claude : REVIEW_FAULTS.claudeWith(review.model));
}

export async function openReviewer({ project, policy: { review } }: Settings): Promise<Reviewer> {
  if (review.with === 'claude') return claudeReviewer(project, review.model);
  const model = serverModel(review);
  // The client library is large, and most runs never need it.
  const { serverReviewer } = await import('./server.js');
  return serverReviewer(project, review.with, model);
}
