import type { Scope } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import { claudeReviewer } from './claude.js';
import type { Reviewer } from './reviewer.js';

type Settings = Pick<Scope, 'project' | 'policy'>;

/** Who would read the notes, for the person who is asked. A server without a model is an error. */
export function describeReviewer({ policy: { review } }: Settings): string {
  if (review.with === 'claude')
    return `your Claude Code${review.model === undefined ? '' : ` (${review.model})`}, and so Anthropic or the provider that it is set to use`;
  if (review.model !== undefined) return `${review.model} at ${review.with}`;
  throw SumikeshiError.of(
    'invalid-settings',
    '~/.claude/rules/sumikeshi.yaml: review.model must name the model that the server is to use',
  );
}

export async function openReviewer(settings: Settings): Promise<Reviewer> {
  const { with: address, model } = settings.policy.review;
  describeReviewer(settings);
  if (address === 'claude') return claudeReviewer(settings.project, model);
  // The client library is large, and most runs never need it.
  const { serverReviewer } = await import('./server.js');
  return serverReviewer(settings.project, address, model!);
}
