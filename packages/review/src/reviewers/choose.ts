import type { Policy } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import type { Settings } from '../consent.js';
import { claudeReviewer } from './claude.js';
import type { Reviewer } from './reviewer.js';

function serverModel({ model }: Policy['review']): string {
  if (model !== undefined) return model;
  throw SumikeshiError.of(
    'invalid-settings',
    '~/.claude/rules/sumikeshi.yaml: review.model must name the model that the server is to use',
  );
}

/** Who would read the notes, for the person who is asked. A server without a model is an error. */
export function describeReviewer({ policy: { review } }: Settings): string {
  if (review.with !== 'claude') return `${serverModel(review)} at ${review.with}`;
  return `your Claude Code${review.model === undefined ? '' : ` (${review.model})`}, and so Anthropic or the provider that it is set to use`;
}

export async function openReviewer({ project, policy: { review } }: Settings): Promise<Reviewer> {
  if (review.with === 'claude') return claudeReviewer(project, review.model);
  const model = serverModel(review);
  // The client library is large, and most runs never need it.
  const { serverReviewer } = await import('./server.js');
  return serverReviewer(project, review.with, model);
}
