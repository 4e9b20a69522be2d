import { join } from 'node:path';
import { openProject } from '@sumikeshi/project';
import { git, gitRepository, machine, type Files } from '@sumikeshi/testing';
import { writeFileAtomically } from '@sumikeshi/text';
import { expect, test } from 'vitest';
import { keepingOutOfGit } from '../src/index.js';

const DICTIONARY = '.claude/rules/client-redaction.yaml';
const POLICY = '.claude/rules/sumikeshi.yaml';

/** Edits one file in a repository that tracks `files`, and gives what the user was told and what git now excludes. */
async function edit(file: string, files: Files = {}) {
  const host = machine(files);
  git(gitRepository(host.root), 'add', '.');
  const said: string[] = [];
  const project = openProject({ ...host, cwd: host.root, onWarning: ({ code }) => said.push(code) });
  const user = { project, note: ({ en }: { en: string }) => said.push(en) };
  await keepingOutOfGit(user, undefined, () => writeFileAtomically(join(host.root, file), 'new'));
  return { said, excluded: host.read('.git/info/exclude').match(/^\/.*/gm) };
}

test('a rule file that an edit creates is kept out of git', async () => {
  expect(await edit(DICTIONARY)).toEqual({
    said: [`${DICTIONARY}: kept out of git through .git/info/exclude`],
    excluded: [`/${DICTIONARY}`],
  });
});

test('an edit of a tracked dictionary gets a warning, and one of a tracked policy gets none', async () => {
  const files = { [`work/app/${DICTIONARY}`]: '', [`work/app/${POLICY}`]: '' };
  expect(await edit(DICTIONARY, files)).toEqual({ said: ['tracked-private-file'], excluded: null });
  expect(await edit(POLICY, files)).toEqual({ said: [], excluded: null });
});
