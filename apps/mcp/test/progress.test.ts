import { expect, test } from 'vitest';
import { watchOf } from '../src/progress.js';

test('figures keep rising when indexing starts again, and when a review follows it', () => {
  const sent: string[] = [];
  const notify = async ({ params }) => void sent.push(`${params.message} ${params.progress}/${params.total}`);
  const { onIndexProgress, onReviewProgress } = watchOf({ mcpReq: { _meta: { progressToken: 1 }, notify } });
  for (const done of [0, 0, 9, 0, 9]) onIndexProgress(done, 9);
  for (const done of [0, 2]) onReviewProgress(done, 2);
  expect(sent).toEqual([
    ...['0/9', '9/9', '10/19', '19/19'].map((figures) => `Indexing notes ${figures}`),
    ...['20/22', '22/22'].map((figures) => `Reviewing passages ${figures}`),
  ]);
});
