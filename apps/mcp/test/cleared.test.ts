import { openProject, search } from '@sumikeshi/pipeline';
import { machine, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { searchReply } from '../src/tools/search.js';

test('only a cleared search becomes a reply', async () => {
  const { root, home, env } = machine(SAMPLE_PROJECTS);
  const output = await search(openProject({ cwd: root, home, env }), { query: '認証' });
  expect(searchReply(output)).toEqual(output.report);
  expect(() => searchReply({ ...output })).toThrow('copied or changed');
});
